package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;

final class NotCounted implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Activity[] activities = {Activity.PARKED, Activity.IN_NATIVE, Activity.RUNNING};
    for (Activity activity : activities) {
      Busy busy = new Busy(activity).start();
      Thread thread = busy.thread();
      Agent.say(
          ThreadControl.resume(thread),
          ThreadControl.suspend(thread),
          ThreadControl.suspend(thread),
          ThreadControl.isSuspended(thread));
      Agent.say(
          ThreadControl.resume(thread),
          ThreadControl.isSuspended(thread),
          ThreadControl.resume(thread),
          busy.finish());
    }
    Agent.say("itself", ThreadControl.resume(Thread.currentThread()));

    Busy busy = new Busy(Activity.PARKED).start();
    int sound = 0;
    for (int cycle = 0; cycle < 300; cycle++) {
      String results = ThreadControl.suspend(busy.thread());
      boolean wasSuspended = ThreadControl.isSuspended(busy.thread());
      results = results.concat(ThreadControl.resume(busy.thread()));
      sound += wasSuspended && results.equals("NONENONE") ? 1 : 0;
    }
    Agent.say(sound, "cycles, and it", busy.finish());
  }
}
