package monitors;

/** Monitors that native code enters and exits. */
final class Jni {
  private Jni() {}

  static native void enter(Object lock);

  static native void exit(Object lock);
}
