package frames;

import cts.Agent;
import cts.Scenario;
import cts.Threads;
import cts.Worker;

final class BlockedLocation implements Scenario {
  private final Object lock = new Object();

  @Override
  public void run() {
    Worker blocked =
        new Worker("blocked") {
          @Override
          public void run() {
            Entering.enter(lock);
          }
        };
    synchronized (lock) {
      // Loads the class, so that the worker can block nowhere else.
      Entering.enter(lock);
      Threads.awaitState(blocked.start().thread(), Thread.State.BLOCKED);
      Agent.call("look at", blocked.thread());
    }
    blocked.join();
  }
}
