package threads;

import cts.Agent;
import cts.Scenario;
import cts.Spinner;
import cts.ThreadControl;
import cts.Threads;
import java.util.concurrent.Semaphore;

final class StopUnwinds implements Scenario {
  private static final class Target implements Runnable, Thread.UncaughtExceptionHandler {
    private final Spinner spinner = new Spinner();
    private final Semaphore spinning = new Semaphore(0);

    private synchronized void spinLocked() {
      try {
        spinning.release();
        spinner.run();
      } finally {
        Agent.say("finally, locked", Thread.holdsLock(this));
      }
    }

    @Override
    public void run() {
      while (true) {
        try {
          spinLocked();
        } catch (Exception | ThreadDeath sent) {
          Agent.say("caught", sent, "locked", Thread.holdsLock(this));
        }
      }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
      Agent.say("uncaught", exception);
    }
  }

  private final Target target = new Target();
  private final Thread thread = Threads.platform("target", target);

  private void stopAfter(long turns, String name, Throwable exception) {
    target.spinning.acquireUninterruptibly();
    target.spinner.awaitTurns(turns);
    Agent.say(ThreadControl.stop(thread, Agent.name(name, exception)));
  }

  @Override
  public void run() throws InterruptedException {
    thread.setUncaughtExceptionHandler(target);
    thread.start();
    stopAfter(1, "unchecked", new IllegalStateException());
    stopAfter(1, "checked", new java.io.IOException());
    stopAfter(1, "death", new ThreadDeath());
    stopAfter(1_000_000, "in a hot loop", new IllegalStateException());
    stopAfter(1, "fatal", new Throwable());
    thread.join();
  }
}
