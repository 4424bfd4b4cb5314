package lifecycle;

import cts.Scenario;

/** For a test whose native half does all the work. */
final class Idle implements Scenario {
  static int twice(int value) {
    return value + value;
  }

  @Override
  public void run() {}
}
