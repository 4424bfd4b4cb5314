package methods;

import cts.Agent;
import cts.Scenario;

final class UpcallFromExit implements Scenario {
  @Override
  public void run() {
    try {
      Thrower.passOn();
    } catch (IllegalStateException expected) {
      Agent.say("caught");
    }
  }
}
