package instrumentation;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Worker;

/** Has the agent provoke its event on a thread for which it is enabled, and on another. */
final class PerThread implements Scenario {
  static void define() {
    new Loader().define("instrumentation.Stamped");
  }

  @Override
  public void run() {
    Worker other =
        new Worker("other") {
          @Override
          public void run() {
            Agent.call("provoke");
          }
        };
    Agent.call("enable", Thread.currentThread());
    Agent.call("provoke");
    other.start().join();
    Agent.call("disable", Thread.currentThread());
    Agent.say("disabled");
    Agent.call("provoke");
  }
}
