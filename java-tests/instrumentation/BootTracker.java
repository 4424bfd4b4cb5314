package instrumentation;

/** The tracker for system classes. It makes no object, since Object's constructor may call it. */
public final class BootTracker {
  public static final Object[] RECEIVED = new Object[64];
  public static volatile Thread watched;
  public static int count;

  private BootTracker() {}

  public static void receive(Object object) {
    if (watched != null && watched == Thread.currentThread()) {
      RECEIVED[count++ % RECEIVED.length] = object;
    }
  }
}
