package instrumentation;

import cts.Agent;
import cts.Scenario;

final class BindSystemMethod implements Scenario {
  @Override
  public void run() {
    Agent.call("register");
    Agent.say("result", Runtime.getRuntime().freeMemory());
  }
}
