package methods;

import cts.Scenario;

final class AfterNativeCatch implements Scenario {
  static native void swallow();

  static int caller() {
    swallow();
    return 7;
  }

  @Override
  public void run() {
    caller();
    Thrower.answer();
  }
}
