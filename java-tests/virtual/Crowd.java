package virtual;

import cts.Origin;
import cts.Scenario;
import cts.Threads;
import java.util.concurrent.CountDownLatch;

/** Many virtual threads that are alive at once. */
final class Crowd implements Scenario {
  final Thread[] threads;

  private final CountDownLatch arrivals;
  private final CountDownLatch mayEnd = new CountDownLatch(1);

  Crowd(int size) {
    threads = new Thread[size];
    arrivals = new CountDownLatch(size);
  }

  /** Starts the threads, and returns once each is parked. */
  void gather() throws InterruptedException {
    for (int index = 0; index < threads.length; index++) {
      threads[index] = Origin.VIRTUAL.start("crowd", this);
    }
    arrivals.await();
    for (Thread thread : threads) {
      Threads.awaitState(thread, Thread.State.WAITING);
    }
  }

  void disperse() throws InterruptedException {
    mayEnd.countDown();
    for (Thread thread : threads) {
      thread.join();
    }
  }

  @Override
  public void run() throws InterruptedException {
    arrivals.countDown();
    mayEnd.await();
  }
}
