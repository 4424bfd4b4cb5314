package steps;

import cts.Scenario;
import cts.Threads;
import cts.Worker;

final class Blocking implements Scenario {
  private final Object lock = new Object();

  @Override
  public void run() throws ClassNotFoundException {
    Class.forName("steps.Waiter");
    Worker waiter = new Worker("waiter") {
      @Override
      public void run() {
        Waiter.enterAndWait(lock);
      }
    };
    synchronized (lock) {
      waiter.start();
      Threads.awaitState(waiter.thread(), Thread.State.BLOCKED);
    }
    // Until it ends, because it may not be waiting yet.
    while (waiter.thread().isAlive()) {
      synchronized (lock) {
        lock.notify();
      }
      Thread.yield();
    }
  }
}
