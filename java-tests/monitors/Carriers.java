package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import java.util.EnumSet;

final class Carriers implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Activity activity : EnumSet.of(Activity.IN_NATIVE, Activity.BLOCKED, Activity.PARKED)) {
      Busy owner = new Owner(activity).start(Origin.VIRTUAL, "virtual");
      Agent.call("ask", activity.name(), owner.thread());
      owner.finish();
    }
  }
}
