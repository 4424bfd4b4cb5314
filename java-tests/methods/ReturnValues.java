package methods;

import cts.Agent;
import cts.Scenario;

final class ReturnValues implements Scenario {
  static long wide() {
    return 0x1234_5678_9abc_def0L;
  }

  static double negativeZero() {
    return -0.0;
  }

  static Object identity(Object value) {
    return value;
  }

  @Override
  public void run() {
    wide();
    negativeZero();
    identity(Agent.name("box", new Object()));
  }
}
