package steps;

import cts.Agent;
import cts.Scenario;

final class CollectionInCallback implements Scenario {
  static long[] wrap(long value) {
    return new long[] {value};
  }

  @Override
  public void run() {
    Agent.say("element", wrap(0x1234_5678_9abc_def0L)[0]);
  }
}
