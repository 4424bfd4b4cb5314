package fields;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Threads;
import cts.Worker;
import java.util.concurrent.Semaphore;

final class BlockedInHotCode implements Scenario {
  private final Gate isBlocked = new Gate();
  // Unlike a gate, this lets a virtual thread leave its carrier on every JDK.
  private final Semaphore mayGo = new Semaphore(0);

  private void pause(boolean blocks) {
    if (blocks) {
      isBlocked.open();
      mayGo.acquireUninterruptibly();
    }
  }

  /** Makes a counter that a compiler may keep in registers alone. */
  private void count(boolean blocks) {
    Counter counter = new Counter();
    counter.increment();
    pause(blocks);
    counter.increment();
  }

  @Override
  public void run() {
    Worker worker =
        new Worker("worker") {
          @Override
          public void run() {
            for (int left = 100_000; left >= 0; left--) {
              count(left == 0);
            }
          }
        }.start();
    isBlocked.await();
    Threads.awaitState(worker.thread(), Thread.State.WAITING);
    Agent.call("watch");
    mayGo.release();
    worker.join();
  }
}
