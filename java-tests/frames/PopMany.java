package frames;

import cts.Scenario;

final class PopMany implements Scenario {
  static native void notifyCaller();

  static void once() {
    notifyCaller();
  }

  static void repeat() {
    // While a request is pending, a VM has no cause to change how it runs the thread at each call.
    notifyCaller();
    for (int call = 0; call < 70_000; call++) {
      once();
    }
  }

  @Override
  public void run() {
    Recursion.descend(1100);
    repeat();
  }
}
