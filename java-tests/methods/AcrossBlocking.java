package methods;

import cts.Gate;
import cts.Scenario;
import cts.Threads;
import cts.Worker;
import java.util.concurrent.Semaphore;

final class AcrossBlocking implements Scenario {
  private final Semaphore permit = new Semaphore(0);
  private final Gate gate = new Gate();
  private final Gate unparked = new Gate();
  private final Worker blocker = new Worker("blocker") {
    @Override
    public void run() {
      outer();
    }
  };

  int block() {
    Thread.yield();
    permit.acquireUninterruptibly();
    unparked.open();
    gate.await();
    return Thrower.answer();
  }

  synchronized int contended() {
    return Thrower.answer();
  }

  long outer() {
    return contended() + (long) block();
  }

  @Override
  public void run() {
    synchronized (this) {
      blocker.start();
      Threads.awaitState(blocker.thread(), Thread.State.BLOCKED);
    }
    Threads.awaitState(blocker.thread(), Thread.State.WAITING);
    permit.release();
    unparked.await();
    Threads.awaitState(blocker.thread(), Thread.State.WAITING);
    gate.open();
    blocker.join();
  }
}
