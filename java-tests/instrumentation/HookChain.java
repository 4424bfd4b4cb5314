package instrumentation;

import cts.Agent;
import cts.Scenario;

final class HookChain implements Scenario {
  @Override
  public void run() {
    Agent.say("loaded with", Stamped.stamps());
  }
}
