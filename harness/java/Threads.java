package cts;

/** Makes threads that the trace counts as the test's own, and waits for their states. */
public final class Threads {
  private Threads() {}

  /** The Java name of the thread that the trace calls by this name. */
  public static String ownName(String name) {
    return "cts-".concat(name);
  }

  public static Thread platform(String name, Runnable body) {
    return new Thread(body, ownName(name));
  }

  /** An unstarted virtual thread. Needs JDK 21, which the build may not have. */
  public static Thread virtual(String name, Runnable body) {
    // A virtual thread that waits in the agent keeps its carrier, so one a core is too few.
    System.setProperty("jdk.virtualThreadScheduler.parallelism", "16");
    try {
      Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
      Class<?> builderType = Class.forName("java.lang.Thread$Builder");
      Thread thread = (Thread) builderType.getMethod("unstarted", Runnable.class).invoke(builder, body);
      thread.setName(ownName(name));
      return thread;
    } catch (ReflectiveOperationException absent) {
      throw new UnsupportedOperationException(absent);
    }
  }

  /** Returns once the thread is in the state. The thread must then stay there until released. */
  public static void awaitState(Thread thread, Thread.State state) {
    while (thread.getState() != state) {
      Thread.yield();
    }
  }
}
