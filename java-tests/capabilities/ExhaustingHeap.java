package capabilities;

import cts.Agent;
import cts.Scenario;

final class ExhaustingHeap implements Scenario {
  static volatile Object huge;

  @Override
  public void run() {
    try {
      huge = new long[1 << 24];
    } catch (OutOfMemoryError full) {
      Agent.say("caught", full);
    }
  }
}
