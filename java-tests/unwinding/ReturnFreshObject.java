package unwinding;

import cts.Agent;
import cts.Scenario;

final class ReturnFreshObject implements Scenario {
  @Override
  public void run() {
    Agent.say("returned", Results.anObject(null));
  }
}
