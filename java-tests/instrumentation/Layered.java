package instrumentation;

/** Native methods that several transformations wrap, one after another. */
final class Layered {
  static native void shared();

  native void single();
}
