package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Holder;
import cts.Scenario;
import cts.ThreadControl;

final class StateIsKept implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Activity activity : new Activity[] {Activity.WAITING, Activity.TIMED_WAITING}) {
      Busy busy = new Busy(activity).start();
      ThreadControl.suspend(busy.thread());
      Holder notifier = Holder.takeAndNotify(busy.lock);
      Agent.say(busy.state());
      notifier.release();
      ThreadControl.resume(busy.thread());
      busy.finish();
    }
  }
}
