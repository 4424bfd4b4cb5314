package cts;

import java.util.concurrent.Semaphore;

/** The Java half of the tests in testing/delivery.hpp, whose agent calls the methods here. */
public abstract class EventSource implements Scenario {
  private static final int CALLS_TO_GET_HOT = 30_000;

  /** A thread that outlives changes to the enabling of the event. */
  private final class Resident extends Worker implements Runnable {
    private final Semaphore asked = new Semaphore(0);
    private final Semaphore done = new Semaphore(0);

    Resident(String name) {
      super(name);
    }

    @Override
    public void run() {
      while (true) {
        asked.acquireUninterruptibly();
        provoke();
        done.release();
      }
    }

    void startOn(Thread thread) {
      thread.setDaemon(true);
      thread.start();
      provokeOnce();
    }

    void provokeOnce() {
      asked.release();
      done.acquireUninterruptibly();
    }
  }

  private final Resident chosen = new Resident("chosen");
  private final Resident other = new Resident("other");
  private volatile long spins;
  private volatile boolean spinning = true;

  /** Causes the event exactly once. */
  protected abstract void provoke();

  @Override
  public final void run() {
    Agent.call("drive", this);
  }

  /** Returns the thread called "chosen". The other one is always a platform thread. */
  final Thread startResidents() {
    chosen.startOn(chosen.thread());
    other.startOn(Threads.platform("other", other));
    return chosen.thread();
  }

  /** A VM may cut short a call from native code to provoke() itself, which has its own test. */
  final void provokeHere() {
    provoke();
  }

  final void provokeOnEachThread() {
    provoke();
    chosen.provokeOnce();
    other.provokeOnce();
    startRepeating("new", 1).join();
  }

  final void provokeInCrowd(int threads, int calls) {
    Worker[] crowd = new Worker[threads];
    for (int index = 0; index < threads; index++) {
      crowd[index] = startRepeating("crowd".concat(Integer.toString(index)), calls);
    }
    for (Worker worker : crowd) {
      worker.join();
    }
  }

  /** Has the event enabled for a thread in a hot loop, and returns how many it must then get. */
  final long provokeInHotLoop() {
    Worker spinner = new Worker("spinner") {
      @Override
      public void run() {
        while (spinning) {
          provoke();
          spins++;
        }
      }
    }.start();
    awaitSpins(CALLS_TO_GET_HOT);
    Agent.call("enable", spinner.thread());
    // One call may be under way.
    long unreported = spins + 1;
    awaitSpins(unreported + 100);
    spinning = false;
    spinner.join();
    return spins - unreported;
  }

  private void awaitSpins(long count) {
    while (spins < count) {
      Thread.yield();
    }
  }

  private Worker startRepeating(String name, int calls) {
    return new Worker(name) {
      @Override
      public void run() {
        for (int call = 1; call <= calls; call++) {
          provoke();
          if (call % 4096 == 0) {
            Thread.yield();
          }
        }
      }
    }.start();
  }
}
