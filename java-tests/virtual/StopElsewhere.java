package virtual;

import cts.Activity;
import cts.Agent;
import cts.Origin;
import cts.Scenario;
import cts.Stoppable;
import cts.ThreadControl;

final class StopElsewhere implements Scenario {
  private static void stop(Activity activity, boolean suspends) throws InterruptedException {
    Stoppable target = new Stoppable(activity);
    Thread thread = target.start(Origin.VIRTUAL, "target").thread();
    if (suspends) {
      ThreadControl.suspend(thread);
    }
    String result = target.stop();
    if (suspends) {
      ThreadControl.resume(thread);
    }
    target.finish();
    Agent.say(activity.name(), result, "caught", target.caught());
  }

  @Override
  public void run() throws InterruptedException {
    for (boolean suspends : new boolean[] {false, true}) {
      stop(Activity.RUNNING, suspends);
      stop(Activity.PARKED, suspends);
    }
  }
}
