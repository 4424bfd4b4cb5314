package suspension;

import cts.Agent;
import cts.Scenario;
import cts.ThreadControl;
import cts.Worker;

final class NoUpcall implements Scenario {
  private static volatile boolean wasCalledBack;

  static void calledBack() {
    wasCalledBack = true;
  }

  @Override
  public void run() {
    Worker caller =
        new Worker("caller") {
          @Override
          public void run() {
            Agent.call("call back");
          }
        }.start();
    Agent.call("suspend in native", caller.thread());
    Agent.say("called back", wasCalledBack);
    ThreadControl.resume(caller.thread());
    caller.join();
    Agent.say("called back", wasCalledBack);
  }
}
