package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;

final class TakesNoMonitor implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Activity[] activities = {Activity.BLOCKED, Activity.NOTIFIED, Activity.WAITING};
    for (Activity activity : activities) {
      Busy busy = new Busy(activity).start();
      ThreadControl.suspend(busy.thread());
      busy.release();
      ThreadControl.letOthersRun();
      synchronized (busy.lock) {
        Agent.say(activity.name(), busy.outcome(), "and the monitor was free");
      }
      ThreadControl.resume(busy.thread());
      busy.thread().join();
    }
  }
}
