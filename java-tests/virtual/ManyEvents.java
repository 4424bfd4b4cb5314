package virtual;

import cts.Origin;
import cts.Scenario;
import java.util.concurrent.CountDownLatch;

final class ManyEvents implements Scenario {
  private static final int COUNT = 2000;

  private final CountDownLatch arrivals = new CountDownLatch(COUNT);
  private final CountDownLatch mayEnd = new CountDownLatch(1);

  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() throws InterruptedException {
            arrivals.countDown();
            mayEnd.await();
          }
        };
    Thread[] threads = new Thread[COUNT];
    for (int index = 0; index < COUNT; index++) {
      threads[index] = Origin.VIRTUAL.start("crowd", body);
    }
    arrivals.await();
    System.gc();
    mayEnd.countDown();
    for (Thread thread : threads) {
      thread.join();
    }
  }
}
