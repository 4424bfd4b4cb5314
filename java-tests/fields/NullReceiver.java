package fields;

import cts.Agent;
import cts.Scenario;

final class NullReceiver implements Scenario {
  private static void touch(Counter counter, boolean writes) {
    try {
      if (writes) {
        counter.count = 1;
      } else {
        Agent.say("read", counter.count);
      }
    } catch (NullPointerException expected) {
      Agent.say(writes ? "the write failed" : "the read failed");
    }
  }

  @Override
  public void run() {
    for (Counter counter : new Counter[] {null, Counter.named("counter")}) {
      touch(counter, false);
      touch(counter, true);
    }
  }
}
