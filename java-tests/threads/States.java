package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;

class States implements Scenario {
  boolean covers(Activity activity) {
    return activity.state != Thread.State.TIMED_WAITING;
  }

  @Override
  public void run() throws InterruptedException {
    for (Activity activity : Activity.values()) {
      if (covers(activity)) {
        Busy busy = new Busy(activity).start();
        Agent.say(activity.name(), busy.state());
        busy.finish();
      }
    }
  }
}
