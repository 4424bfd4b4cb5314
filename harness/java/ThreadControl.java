package cts;

/**
 * JVMTI's thread functions, for a test that calls {@code offer_thread_control}. Each returns what
 * the trace shows: a state, the name of an error, or a list of them.
 */
public final class ThreadControl {
  private ThreadControl() {}

  public static String state(Thread thread) {
    return ask("state", thread);
  }

  public static String suspend(Thread thread) {
    return ask("suspend", thread);
  }

  public static String resume(Thread thread) {
    return ask("resume", thread);
  }

  public static String suspendList(Object... threads) {
    return ask("suspend list", threads);
  }

  public static String resumeList(Object... threads) {
    return ask("resume list", threads);
  }

  public static String interrupt(Thread thread) {
    return ask("interrupt", thread);
  }

  public static String stop(Thread thread, Throwable exception) {
    return ask("stop", thread, exception);
  }

  /** The positions of the threads that are suspended, such as {@code [0, 2]}. */
  public static String whichSuspended(Thread... threads) {
    StringBuilder positions = new StringBuilder();
    for (int position = 0; position < threads.length; position++) {
      if (isSuspended(threads[position])) {
        positions.append(positions.length() > 0 ? ", " : "").append(position);
      }
    }
    return "[" + positions + "]";
  }

  public static boolean isSuspended(Thread thread) {
    return state(thread).contains("suspended");
  }

  /** Returns once the thread has suspended itself, or has ended without doing so. */
  public static void awaitSuspension(Thread thread) {
    while (thread.isAlive() && !isSuspended(thread)) {
      Thread.yield();
    }
  }

  /** Gives a thread that must not move a chance to show that it does. */
  public static void letOthersRun() {
    for (int turn = 0; turn < 3; turn++) {
      Thread.yield();
    }
  }

  private static String ask(String handOver, Object... arguments) {
    return (String) Agent.call(handOver, arguments);
  }
}
