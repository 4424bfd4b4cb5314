package locals;

import cts.Agent;
import cts.Scenario;

/** Stops with a variable of each type, and then shows that refused calls have changed none. */
final class Holder implements Scenario {
  /** The spare variable makes the slot after each of the others a valid one. */
  void hold(int i, long j, float f, double d, Object l, int spare) {
    Agent.call("pause");
    int later = i;
    Agent.say("Java sees", later, j, f, d, l);
  }

  @Override
  public void run() {
    hold(1, 2, 3, 4, "five", 6);
  }
}
