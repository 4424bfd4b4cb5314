package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;

final class Interrupt implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy bystander = new Busy(Activity.WAITING).start();
    for (Activity activity : Activity.values()) {
      if (activity != Activity.NOTIFIED) {
        interrupt(activity, Origin.WORKER);
      }
    }
    interrupt(Activity.SLEEPING, Origin.ATTACHED);
    interrupt(Activity.PARKED, Origin.AGENT);
    Agent.say("the bystander", bystander.finish(), "and the caller has", Thread.interrupted());

    Thread self = Thread.currentThread();
    Agent.say("itself, twice:", ThreadControl.interrupt(self), ThreadControl.interrupt(self));
    Agent.say("Java sees", Thread.interrupted(), "then", Thread.interrupted());
  }

  private static void interrupt(Activity activity, Origin origin) throws InterruptedException {
    Busy busy = new Busy(activity).start(origin, "busy");
    String result = ThreadControl.interrupt(busy.thread());
    if (!activity.isWait()) {
      Agent.say(activity.name(), "is", busy.state());
      busy.release();
    }
    busy.thread().join();
    Agent.say(activity.name(), result, busy.outcome());
  }
}
