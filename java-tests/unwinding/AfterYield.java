package unwinding;

import cts.Agent;
import cts.Origin;
import cts.Scenario;

/** A virtual thread that has left its carrier and come back, so its callers may be in the heap. */
final class AfterYield implements Scenario {
  static void callee(int entry) {
    Agent.say("entry", entry);
    if (entry++ == 1) {
      Thread.yield();
      Agent.call("unwind");
      Agent.say("the callee goes on");
    }
  }

  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() {
            callee(1);
            Agent.say("the caller goes on");
          }
        };
    Origin.VIRTUAL.start("virtual", body).join();
  }
}
