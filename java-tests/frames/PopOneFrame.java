package frames;

import cts.Agent;
import cts.Scenario;

final class PopOneFrame implements Scenario {
  static void descend(int level, int chosen) {
    if (level == chosen) {
      Agent.call("notify");
    }
    if (level < 3) {
      descend(level + 1, chosen);
    } else {
      // A virtual thread may go on on another carrier.
      Thread.yield();
    }
    Agent.say("leaving level", level);
  }

  @Override
  public void run() {
    descend(1, 2);
    descend(1, 0);
  }
}
