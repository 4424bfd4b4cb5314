package cts;

/** The native half of the test. During warm-up, calls, lines and names are ignored. */
public final class Agent {
  private Agent() {}

  /** Runs the agent's hand-over of this name on the current thread, and returns its answer. */
  public static native Object call(String name, Object... arguments);

  /** Writes a line to the trace: strings as they are, anything else as the agent shows it. */
  public static native void say(Object... parts);

  /** Makes the trace call the object by this name. */
  public static <T> T name(String name, T object) {
    giveName(name, object);
    return object;
  }

  /** Ends the test, and the VM, with the status {@code unsupported}. */
  public static native void unsupported(String reason);

  /** Marks the trace as complete. Only a scenario that ends the VM itself calls this. */
  public static native void finish();

  private static native void giveName(String name, Object object);

  static native boolean usesVirtualThreads();

  static native Object instantiate(Class<?> type);

  static native void beginPass();

  static native void endPass();

  /** Returns how often to repeat the scenario before its warm pass, or 0 if it has none. */
  static native int beginWarmUp();
}
