package instrumentation;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class HookNested implements Scenario {
  static final class Helper {}

  static void loadHelper() {
    Agent.say("the callback made", new Helper());
  }

  @Override
  public void run() {
    new Worker("worker") {
      @Override
      public void run() {
        Agent.say("loaded with", Stamped.stamps());
      }
    }.start().join();
  }
}
