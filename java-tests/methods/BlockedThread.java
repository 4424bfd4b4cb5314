package methods;

import cts.Agent;
import cts.Scenario;
import cts.Threads;
import cts.Worker;
import java.util.concurrent.Semaphore;

final class BlockedThread implements Scenario {
  private final Semaphore permit = new Semaphore(0);

  @Override
  public void run() {
    Worker blocked = new Worker("blocked") {
      @Override
      public void run() {
        permit.acquireUninterruptibly();
        Thrower.answer();
      }
    }.start();
    Threads.awaitState(blocked.thread(), Thread.State.WAITING);
    Agent.call("enable");
    Thrower.answer();
    permit.release();
    blocked.join();
  }
}
