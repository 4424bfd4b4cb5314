package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import java.util.EnumSet;

final class SuspendedThreads implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Activity activity : EnumSet.of(Activity.RUNNING, Activity.BLOCKED, Activity.PARKED)) {
      Busy owner = new Owner(activity).start();
      Agent.call("ask", activity.name(), owner.thread());
      owner.finish();
    }
  }
}
