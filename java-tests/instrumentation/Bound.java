package instrumentation;

/** Native methods of each kind for the binding tests. */
final class Bound {
  static native void shared();

  native void single();

  synchronized native void single(int overload);

  /** No library has this one. */
  static native void missing();
}
