package redefinition;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Threads;
import cts.Worker;

final class RunningFrames implements Scenario {
  static final class A {
    static synchronized void work(Runnable pause, long wide) {
      try {
        pause.run();
        Agent.say("old code", wide + 0x1_0000_0000L, 0.5, "calls", version());
        fail();
      } catch (IllegalStateException failure) {
        Agent.say("old handler, with the lock", Thread.holdsLock(A.class));
      }
    }

    static String version() {
      return "A";
    }

    static void fail() {
      throw new IllegalStateException();
    }
  }

  static final class B {
    static synchronized void work(Runnable pause, long wide) {
      Agent.say("new code", wide, 0.25);
    }

    static String version() {
      return "B";
    }

    static void fail() {
      throw new IllegalStateException("from B");
    }
  }

  private final Gate inside = new Gate();
  private final Gate changed = new Gate();

  private void changeOwnFrame() {
    A.work(
        new Runnable() {
          @Override
          public void run() {
            Change.to(A.class, 'B');
            A.work(null, 2);
          }
        },
        1);
  }

  private void changeWaitingFrame() {
    Runnable pause =
        new Runnable() {
          @Override
          public void run() {
            inside.open();
            changed.await();
          }
        };
    Worker worker =
        new Worker("worker") {
          @Override
          public void run() {
            A.work(pause, 3);
            A.work(null, 4);
          }
        }.start();
    inside.await();
    Threads.awaitState(worker.thread(), Thread.State.WAITING);
    for (char letter : new char[] {'B', 'A', 'B'}) {
      Change.to(A.class, letter);
    }
    // A VM may free old versions in a collection, but not one that a frame needs.
    System.gc();
    changed.open();
    worker.join();
  }

  @Override
  public void run() {
    changeOwnFrame();
    Change.to(A.class, 'A');
    changeWaitingFrame();
  }
}
