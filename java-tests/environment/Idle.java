package environment;

import cts.Scenario;

/** For a test whose native half does all the work. */
final class Idle implements Scenario {
  int whole;
  double real;

  static int twice(int value) {
    return value + value;
  }

  static int processors() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public void run() {}
}
