package locals;

import cts.Agent;
import cts.Scenario;

final class UnusedVariables implements Scenario {
  void ignores(int i, long j, Object l) {
    double d = i * 0.5;
    Object made = new StringBuilder();
    Agent.call("read");
  }

  @Override
  public void run() {
    ignores(1, 2, "three");
  }
}
