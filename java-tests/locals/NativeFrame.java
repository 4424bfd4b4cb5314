package locals;

import cts.Scenario;

final class NativeFrame implements Scenario {
  native void hold(int i, long j, float f, double d, Object l);

  @Override
  public void run() {
    hold(1, 2, 3, 4, "five");
  }
}
