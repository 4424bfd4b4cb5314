package errors;

/** The class, field and methods that calls name. */
final class Sample {
  int field;

  static native void unboundStatic();

  native void unbound();

  int plain(int value) {
    return value;
  }
}
