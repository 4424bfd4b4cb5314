package frames;

import cts.Agent;
import cts.Scenario;

final class PopFromCallbacks implements Scenario {
  static long wide() {
    return 0x1234_5678_9abc_def0L;
  }

  static double real() {
    return -0.25;
  }

  static Object fresh() {
    return new String("fresh");
  }

  static int fails() {
    throw new IllegalStateException();
  }

  static float upcall() {
    return 1.5f;
  }

  @Override
  public void run() {
    Agent.say("returned", wide());
    Agent.say("returned", real());
    Agent.say("returned", fresh());
    try {
      fails();
    } catch (IllegalStateException exception) {
      Agent.say("caught", exception);
    }
  }
}
