package methods;

import cts.Agent;
import cts.Scenario;

final class DeepRecursion implements Scenario {
  static int descend(int frames, int divisor) {
    return frames == 1 ? 1 / divisor : descend(frames - 1, divisor) + 1;
  }

  @Override
  public void run() {
    descend(2000, 1);
    Agent.call("report");
    try {
      descend(2000, 0);
    } catch (ArithmeticException expected) {
      Agent.call("report");
    }
  }
}
