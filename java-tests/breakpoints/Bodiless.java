package breakpoints;

import cts.Scenario;

final class Bodiless implements Scenario {
  interface Declaring {
    void declared();
  }

  static native void inNativeCode();

  @Override
  public void run() {}
}
