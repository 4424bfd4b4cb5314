package exceptions;

final class Natives {
  private Natives() {}

  static native void raise(Throwable exception);

  static native void raiseAndClear(Throwable exception);

  /** Has Java code throw the exception, and leaves it pending. */
  static native void pass(Throwable exception);

  /** Has Java code throw the exception, and clears it. */
  static native void swallow(Throwable exception);

  /** Swallows the first and has Java code catch the second; swallows again and throws the second. */
  static native void replace(Throwable first, Throwable second);

  static native void unimplemented();
}
