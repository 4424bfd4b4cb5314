package locals;

import cts.Agent;
import cts.Scenario;

/** Every variable holds its frame's level, until the agent negates it. */
final class DeepRecursion implements Scenario {
  private int framesChanged;

  void descend(int i, long j, float f, double d, Object l, int level) {
    if (level < 300) {
      int next = level + 1;
      descend(next, next, next, next, next, next);
    } else {
      Agent.call("negate");
    }
    if (i == -level && j == i && f == i && d == i && l.equals(i)) {
      framesChanged++;
    }
  }

  @Override
  public void run() {
    descend(1, 1, 1, 1, 1, 1);
    Agent.say("frames that see the change:", framesChanged);
  }
}
