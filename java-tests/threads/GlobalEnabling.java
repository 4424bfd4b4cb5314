package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class GlobalEnabling implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Says.runToEnd("initially");
    Busy early = new Busy(Activity.WAITING).start(Origin.PLATFORM, "early");

    Agent.call("enable start");
    Agent.call("enable start");
    Says.runToEnd("start only");
    Agent.call("enable end");
    early.finish();
    Busy late = new Busy(Activity.WAITING).start(Origin.PLATFORM, "late");

    Agent.call("disable start");
    Says.runToEnd("end only");
    Agent.call("disable end");
    late.finish();
    Says.runToEnd("neither");

    Agent.call("enable start");
    Says.runToEnd("again");
    Agent.call("disable start");
  }
}
