package methods;

import cts.Agent;
import cts.Scenario;

final class MidMethod implements Scenario {
  static long starting() {
    Agent.call("enable", true);
    return -3;
  }

  static float caller() {
    return starting() + Thrower.answer();
  }

  static void stopping() {
    Agent.call("enable", false);
    Thrower.answer();
  }

  static int outer() {
    caller();
    stopping();
    return 1;
  }

  @Override
  public void run() {
    outer();
  }
}
