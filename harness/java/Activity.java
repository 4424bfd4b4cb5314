package cts;

/** What a thread can be in the middle of. {@link Busy} puts one there. */
public enum Activity {
  /** In a loop of bytecode. */
  RUNNING(Thread.State.RUNNABLE),
  /** In a native method. Only one thread at a time can be. */
  IN_NATIVE(Thread.State.RUNNABLE),
  /** At a synchronized block whose monitor another thread owns. */
  BLOCKED(Thread.State.BLOCKED),
  /** In Object.wait and notified, but the notifier still owns the monitor. */
  NOTIFIED(Thread.State.BLOCKED),
  WAITING(Thread.State.WAITING),
  PARKED(Thread.State.WAITING),
  TIMED_WAITING(Thread.State.TIMED_WAITING),
  TIMED_PARKED(Thread.State.TIMED_WAITING),
  SLEEPING(Thread.State.TIMED_WAITING);

  public final Thread.State state;

  Activity(Thread.State state) {
    this.state = state;
  }

  /** Whether an interrupt ends the activity. */
  public boolean isWait() {
    return state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
  }
}
