package locals;

import cts.Agent;
import cts.Origin;
import cts.Scenario;

final class SetInVirtualCaller implements Scenario {
  static void outer(long j) {
    inner(2);
    // Takes the frame off its carrier, and back.
    Thread.yield();
    Agent.say("outer sees", j);
  }

  static void inner(int i) {
    Agent.call("write", 1, "j", -1L);
    Thread.yield();
    Agent.say("inner sees", i);
  }

  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() {
            outer(1);
          }
        };
    Origin.VIRTUAL.start("virtual", body).join();
  }
}
