package frames;

import cts.Scenario;

final class PopMany implements Scenario {
  static native void notifyCaller();

  static void once() {
    notifyCaller();
  }

  @Override
  public void run() {
    Recursion.descend(1100);
    for (int call = 0; call < 70_000; call++) {
      once();
    }
  }
}
