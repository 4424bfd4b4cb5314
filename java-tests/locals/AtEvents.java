package locals;

import cts.Agent;
import cts.Scenario;

final class AtEvents implements Scenario {
  private final RuntimeException exception = new IllegalStateException();

  static long returns(int i, Object l) {
    long doubled = i * 2L;
    return doubled;
  }

  static void raises(RuntimeException raised) {
    double d = 0.5;
    throw raised;
  }

  static void catches(RuntimeException raised) {
    float f = 1.5f;
    try {
      raises(raised);
    } catch (IllegalStateException caught) {
      f = 2.5f;
    }
  }

  @Override
  public void run() {
    Agent.say("returned", returns(4, "argument"));
    catches(Agent.name("problem", exception));
  }
}
