package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.Stoppable;
import cts.ThreadControl;

final class Signals implements Scenario {
  private static void interrupt(Activity activity) throws InterruptedException {
    Busy busy = new Busy(activity).start();
    Thread thread = busy.thread();
    ThreadControl.suspend(thread);
    String result = ThreadControl.interrupt(thread);
    ThreadControl.letOthersRun();
    Agent.say("interrupt", activity.name(), result, busy.outcome(), ThreadControl.resume(thread));
    if (!activity.isWait()) {
      busy.release();
    }
    thread.join();
    Agent.say("then", busy.outcome());
  }

  private static void stop(Activity activity) throws InterruptedException {
    Stoppable target = new Stoppable(activity);
    Thread thread = target.start().thread();
    ThreadControl.suspend(thread);
    String result = target.stop();
    ThreadControl.letOthersRun();
    // The VM is all that still refers to the exception.
    System.gc();
    Agent.say("stop", activity.name(), result, target.caught(), ThreadControl.resume(thread));
    thread.join();
    Agent.say("then", target.caught());
  }

  @Override
  public void run() throws InterruptedException {
    Activity[] activities = {Activity.RUNNING, Activity.WAITING, Activity.SLEEPING};
    for (Activity activity : activities) {
      interrupt(activity);
      stop(activity);
    }
  }
}
