package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;
import cts.Threads;

final class StartAndEnd implements Scenario {
  private enum Life {
    PLAIN,
    YIELDING,
    THROWING,
    INTERRUPTED
  }

  private static final class Body implements Runnable, Thread.UncaughtExceptionHandler {
    private final Life life;

    Body(Life life) {
      this.life = life;
    }

    @Override
    public void run() {
      if (life == Life.YIELDING) {
        ThreadControl.letOthersRun();
      } else if (life == Life.INTERRUPTED) {
        Thread.currentThread().interrupt();
      }
      Agent.say("running");
      if (life == Life.THROWING) {
        throw new IllegalStateException();
      }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {}
  }

  @Override
  public void run() throws InterruptedException {
    for (Life life : Life.values()) {
      Body body = new Body(life);
      Thread thread = Threads.virtual(life.name(), body);
      thread.setUncaughtExceptionHandler(body);
      thread.start();
      thread.join();
    }
    Threads.virtual("unstarted", new Body(Life.PLAIN));
    Scenario parent =
        new Scenario() {
          @Override
          public void run() throws InterruptedException {
            Virtual.live("child");
            new Busy(Activity.PARKED).start(Origin.PLATFORM, "platform").finish();
          }
        };
    Origin.VIRTUAL.start("parent", parent).join();
  }
}
