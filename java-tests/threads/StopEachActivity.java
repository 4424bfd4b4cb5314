package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.Stoppable;

final class StopEachActivity implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy bystander = new Busy(Activity.WAITING).start();
    for (Activity activity : Activity.values()) {
      stop(activity, Origin.PLATFORM);
    }
    stop(Activity.RUNNING, Origin.ATTACHED);
    stop(Activity.WAITING, Origin.AGENT);
    Agent.say("the bystander", bystander.finish());
  }

  private static void stop(Activity activity, Origin origin) throws InterruptedException {
    Stoppable target = new Stoppable(activity);
    Thread thread = target.start(origin, "target").thread();
    String result = target.stop();
    // Nothing can be thrown into native code, or past a monitor that another thread owns.
    if (activity != Activity.RUNNING && !activity.isWait()) {
      target.release();
    }
    thread.join();
    Agent.say(activity.name(), result, "caught", target.caught());
  }
}
