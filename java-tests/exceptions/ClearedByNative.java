package exceptions;

import cts.Agent;
import cts.Scenario;

final class ClearedByNative implements Scenario {
  static void caller(Throwable exception) {
    Natives.swallow(exception);
    Agent.say("the caller goes on");
  }

  @Override
  public void run() {
    caller(Agent.name("error", new Error()));
  }
}
