package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class TwoEnvironments implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Agent.call("enable second start");
    Agent.call("enable second end");
    Says.runToEnd("second");

    Agent.call("enable first start");
    Agent.call("enable first end");
    Says.runToEnd("both");

    Agent.call("disable first start");
    Agent.call("disable second end");
    Says.runToEnd("crossed");

    Agent.call("disable second start");
    Agent.call("disable first end");
    Busy chosen = new Busy(Activity.WAITING).start(Origin.PLATFORM, "chosen");
    Agent.call("enable second end", chosen.thread());
    Agent.call("disable first end", chosen.thread());
    chosen.finish();
  }
}
