package cts;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A thread that stays in one activity until it is released. Needs {@code offer_thread_control}. */
public class Busy implements Scenario {
  private static final long FOREVER_MILLIS = TimeUnit.DAYS.toMillis(1);

  public final Activity activity;
  /** The monitor that the thread is blocked at or waits on. */
  public final Object lock;

  private volatile boolean arrived;
  private volatile boolean released;
  private volatile String outcome = "still there";
  private Origin origin;
  private Thread thread;
  private Holder holder;

  public Busy(Activity activity) {
    this(activity, Agent.name("lock", new Object()));
  }

  public Busy(Activity activity, Object lock) {
    this.activity = activity;
    this.lock = lock;
  }

  public final Busy start() {
    return start(Origin.WORKER, "busy");
  }

  /** Returns once the new thread is in its activity. */
  public final Busy start(Origin origin, String name) {
    if (activity == Activity.BLOCKED) {
      holder = Holder.take(lock);
    }
    this.origin = origin;
    thread = origin.start(name, this);
    while (!arrived) {
      Thread.yield();
    }
    settle();
    return this;
  }

  public final Thread thread() {
    return thread;
  }

  /** As {@link ThreadControl#state}. A virtual thread that sleeps may be parked instead. */
  public final String state() {
    String state = ThreadControl.state(thread);
    boolean mayBeParked = activity == Activity.SLEEPING && origin.isVirtual();
    return mayBeParked ? state.replace("parked", "sleeping") : state;
  }

  /** How the state differs from an earlier one, such as {@code +suspended}, or "unchanged". */
  public final String changeSince(String earlier) {
    String now = state();
    String change = missing(" +", now, earlier) + missing(" -", earlier, now);
    return change.isEmpty() ? "unchanged" : change.trim();
  }

  /** "still there", "returned", "returned interrupted" or "threw InterruptedException". */
  public final String outcome() {
    return outcome;
  }

  /** Takes away what keeps the thread in its activity. It takes an interrupt to end a sleep. */
  public final void release() throws InterruptedException {
    released = true;
    if (holder != null) {
      holder.release();
    } else if (activity == Activity.IN_NATIVE) {
      Agent.call("leave native");
    } else if (activity == Activity.SLEEPING) {
      thread.interrupt();
    } else if (waitsOnLock()) {
      synchronized (lock) {
        lock.notifyAll();
      }
    } else {
      LockSupport.unpark(thread);
    }
  }

  /** Releases the thread, waits for its end and returns the outcome. */
  public final String finish() throws InterruptedException {
    release();
    thread.join();
    return outcome;
  }

  @Override
  public void run() {
    // Uses up a permit that the thread may have, which would make it leave its state for a moment.
    LockSupport.unpark(Thread.currentThread());
    LockSupport.park();
    try {
      engage();
      outcome = Thread.interrupted() ? "returned interrupted" : "returned";
    } catch (InterruptedException interrupted) {
      outcome = "threw InterruptedException";
    }
  }

  private void engage() throws InterruptedException {
    if (waitsOnLock()) {
      synchronized (lock) {
        arrived = true;
        while (!released) {
          lock.wait(activity == Activity.TIMED_WAITING ? FOREVER_MILLIS : 0);
        }
      }
      return;
    }
    arrived = true;
    if (activity == Activity.RUNNING) {
      while (!isReleased()) {}
    } else if (activity == Activity.IN_NATIVE) {
      Agent.call("stay in native");
    } else if (activity == Activity.BLOCKED) {
      synchronized (lock) {
        outcome = "entered";
      }
    } else if (activity == Activity.SLEEPING) {
      Thread.sleep(FOREVER_MILLIS);
    } else {
      park();
    }
  }

  // A method of its own, because some JVMs cannot halt a loop that calls nothing.
  private boolean isReleased() {
    return released;
  }

  private void park() {
    while (!released && !Thread.currentThread().isInterrupted()) {
      if (activity == Activity.PARKED) {
        LockSupport.park();
      } else {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FOREVER_MILLIS));
      }
    }
  }

  private void settle() {
    if (activity == Activity.IN_NATIVE) {
      Agent.call("await native");
    } else if (activity == Activity.NOTIFIED) {
      holder = Holder.takeAndNotify(lock);
    } else if (waitsOnLock()) {
      // A VM may report the wait a moment before the thread lets go of the monitor.
      synchronized (lock) {
        arrived = true;
      }
    }
    awaitOwnState();
  }

  // A VM that calls a timed wait an untimed one must fail one test, and not hang them all.
  private void awaitOwnState() {
    int untimedLooks = 0;
    for (Thread.State now = thread.getState(); now != activity.state; now = thread.getState()) {
      boolean isTimed = activity.state == Thread.State.TIMED_WAITING;
      if (isTimed && now == Thread.State.WAITING && ++untimedLooks == 50) {
        return;
      }
      Thread.yield();
    }
  }

  private boolean waitsOnLock() {
    return activity == Activity.WAITING
        || activity == Activity.TIMED_WAITING
        || activity == Activity.NOTIFIED;
  }

  private static String missing(String mark, String state, String from) {
    List<String> others = Arrays.asList(from.split(" "));
    StringBuilder words = new StringBuilder();
    for (String word : state.split(" ")) {
      if (!others.contains(word)) {
        words.append(mark).append(word);
      }
    }
    return words.toString();
  }
}
