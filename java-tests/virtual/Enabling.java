package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;

final class Enabling implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Virtual.live("initially");
    Agent.call("enable second start");
    Agent.call("enable second end");
    Agent.call("enable first start");
    Agent.call("enable first end");
    Virtual.live("both");
    Agent.call("disable first start");
    Agent.call("disable second end");
    Virtual.live("crossed");
    Busy late = Virtual.busy(Activity.PARKED, "late");
    Agent.call("disable second start");
    Agent.call("disable first end");
    late.finish();
    Virtual.live("finally");

    for (Activity activity : new Activity[] {Activity.PARKED, Activity.RUNNING}) {
      Busy other = Virtual.busy(Activity.PARKED, "other");
      Busy dropped = Virtual.busy(Activity.PARKED, "dropped");
      Busy chosen = Virtual.busy(activity, "chosen");
      Agent.call("enable second end", chosen.thread());
      Agent.call("enable second end", dropped.thread());
      Agent.call("disable second end", dropped.thread());
      other.finish();
      dropped.finish();
      chosen.finish();
      Virtual.live("successor");
    }
  }
}
