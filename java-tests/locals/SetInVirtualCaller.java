package locals;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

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
    Runnable body =
        new Runnable() {
          @Override
          public void run() {
            outer(1);
          }
        };
    Thread virtual = Threads.virtual("virtual", body);
    virtual.start();
    virtual.join();
  }
}
