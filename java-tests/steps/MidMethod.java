package steps;

import cts.Scenario;

final class MidMethod implements Scenario {
  static native void start();

  static native void stop();

  @Override
  public void run() {
    Midway.outer();
    Midway.stoppedByCallback();
  }
}
