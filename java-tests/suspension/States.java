package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;

final class States implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Activity activity : Activity.values()) {
      Busy busy = new Busy(activity).start();
      String before = busy.state();
      ThreadControl.suspend(busy.thread());
      String suspended = busy.changeSince(before);
      ThreadControl.resume(busy.thread());
      Agent.say(activity.name(), suspended, "then", busy.changeSince(before));
      busy.finish();
    }
  }
}
