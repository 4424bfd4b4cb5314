package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;

final class EachActivity implements Scenario {
  static void suspendTwice(Activity activity, Origin origin) throws InterruptedException {
    Busy busy = new Busy(activity).start(origin, "busy");
    Thread thread = busy.thread();
    String results = ThreadControl.suspend(thread) + " " + ThreadControl.resume(thread);
    ThreadControl.letOthersRun();
    Agent.say(activity.name(), results, busy.outcome());

    ThreadControl.suspend(thread);
    busy.release();
    ThreadControl.letOthersRun();
    String whileSuspended = busy.outcome();
    ThreadControl.resume(thread);
    thread.join();
    Agent.say("released:", whileSuspended, "and resumed:", busy.outcome());
  }

  @Override
  public void run() throws InterruptedException {
    for (Activity activity : Activity.values()) {
      suspendTwice(activity, Origin.WORKER);
    }
  }
}
