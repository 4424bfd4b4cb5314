package methods;

import cts.Scenario;

final class NativeMethods implements Scenario {
  static native void plain();

  synchronized native long locked();

  static native double registered();

  /** Returns a weak global reference. */
  static native Object weakly();

  static native int callBack();

  static int answer() {
    return 42;
  }

  @Override
  public void run() {
    plain();
    locked();
    registered();
    callBack();
    weakly();
  }
}
