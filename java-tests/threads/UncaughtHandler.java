package threads;

import cts.Scenario;
import cts.Threads;

final class UncaughtHandler implements Scenario {
  private static final class Body implements Runnable, Thread.UncaughtExceptionHandler {
    @Override
    public void run() {
      throw new IllegalStateException();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {}
  }

  private final Body body = new Body();

  @Override
  public void run() throws InterruptedException {
    Thread thread = Threads.platform("abrupt", body);
    thread.setUncaughtExceptionHandler(body);
    thread.start();
    thread.join();
  }
}
