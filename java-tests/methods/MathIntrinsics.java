package methods;

import cts.Scenario;

final class MathIntrinsics implements Scenario {
  void calls(double value) {
    Math.sqrt(value);
    Math.abs(value);
    Math.sin(value);
    Math.cos(value);
    Math.tan(value);
    Math.log(value);
    Math.log10(value);
    Math.exp(value);
    Math.pow(value, value);
  }

  @Override
  public void run() {
    calls(2);
  }
}
