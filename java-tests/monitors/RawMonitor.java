package monitors;

/** A raw monitor. A function that fails writes its name and its error to the trace. */
final class RawMonitor {
  final long id;

  RawMonitor(String name) {
    id = create(name);
  }

  private static native long create(String name);

  native void destroy();

  native void enter();

  native void exit();

  native void await(long millis);

  native void wakeOne();

  native void wakeAll();

  /** Exits until that fails, and returns how often it did not. */
  native int exitFully();
}
