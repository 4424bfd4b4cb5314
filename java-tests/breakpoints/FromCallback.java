package breakpoints;

import cts.Agent;
import cts.Scenario;

final class FromCallback implements Scenario {
  @Override
  public void run() {
    for (int value = 1; value <= 3; value++) {
      Agent.say("the result is", Code.triple(value));
    }
  }
}
