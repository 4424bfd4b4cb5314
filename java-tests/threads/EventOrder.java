package threads;

import cts.Scenario;
import cts.Threads;

final class EventOrder implements Scenario {
  private static final class Body implements Runnable {
    private final boolean fails;

    Body(boolean fails) {
      this.fails = fails;
    }

    void work() {
      if (fails) {
        throw new IllegalStateException();
      }
    }

    @Override
    public void run() {
      work();
    }
  }

  @Override
  public void run() throws InterruptedException {
    Says.runToEnd(Threads.platform("normal", new Body(false)));
    Says.runToEnd(Threads.platform("abrupt", new Body(true)));
  }
}
