package locals;

import cts.Agent;
import cts.Scenario;

final class SetInLoop implements Scenario {
  @Override
  public void run() {
    Spinner busy = Spinner.startAndWarm();
    Agent.call("inspect", busy.thread(), 0, "i", -1, "j", -2L, "f", -3f, "d", -4.0, "l", "six");
    busy.stop();
  }
}
