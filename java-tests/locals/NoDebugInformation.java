package locals;

import cts.Agent;
import cts.Scenario;

final class NoDebugInformation implements Scenario {
  static void pause() {
    Agent.call("pause");
  }

  static void report(int i, long j, float f, double d, Object l) {
    Agent.say("Java sees", i, j, f, d, l);
  }

  @Override
  public void run() {
    Bare.hold(-1, 0x1234_5678_9abc_def0L, 0.5f, -0.25, "text");
  }
}
