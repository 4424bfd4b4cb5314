package threads;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class AbruptEnd implements Scenario {
  private enum Ending {
    EXCEPTION,
    ERROR,
    STACK_OVERFLOW,
    FAILING_HANDLER,
    INTERRUPTED
  }

  private static final class Doomed implements Runnable, Thread.UncaughtExceptionHandler {
    private final Ending ending;
    private Throwable uncaught;

    Doomed(Ending ending) {
      this.ending = ending;
    }

    @Override
    public void run() {
      if (ending == Ending.INTERRUPTED) {
        Thread.currentThread().interrupt();
      } else if (ending == Ending.STACK_OVERFLOW) {
        run();
      } else if (ending == Ending.ERROR) {
        throw new InternalError();
      } else {
        throw new IllegalStateException();
      }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
      uncaught = exception;
      if (ending == Ending.FAILING_HANDLER) {
        throw new UnsupportedOperationException();
      }
    }
  }

  @Override
  public void run() throws InterruptedException {
    for (Ending ending : Ending.values()) {
      Doomed doomed = new Doomed(ending);
      Thread thread = Threads.platform(ending.name(), doomed);
      thread.setUncaughtExceptionHandler(doomed);
      Says.runToEnd(thread);
      Agent.say(thread, "left", doomed.uncaught);
    }
  }
}
