package fields;

import cts.Scenario;

final class WatchFromClassPrepare implements Scenario {
  interface Defaults {
    Object FIRST = new int[0];
  }

  static final class Late {
    static final int CONSTANT = 3;
    static final Object FIXED = null;
    static long total = 5;
    int untouched;
    final int size;

    static {
      total *= 2;
    }

    Late() {
      size = 4;
    }
  }

  @Override
  public void run() throws ClassNotFoundException {
    Class.forName("fields.WatchFromClassPrepare$Defaults");
    new Late();
  }
}
