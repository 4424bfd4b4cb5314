package instrumentation;

import cts.Agent;
import cts.Scenario;

final class Handlers implements Scenario {
  @Override
  public void run() {
    for (int size = -1; size <= 1; size++) {
      Agent.say("result", Guarded.attempt(size));
    }
  }
}
