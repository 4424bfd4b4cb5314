package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.ThreadControl;

/** Steps that several scenarios take with virtual threads. */
final class Virtual {
  private Virtual() {}

  static Busy busy(Activity activity, String name) {
    return new Busy(activity).start(Origin.VIRTUAL, name);
  }

  /** Runs a thread from its start to its end, by way of one park. */
  static void live(String name) throws InterruptedException {
    busy(Activity.PARKED, name).finish();
  }

  /** Threads on and off their carriers, started without a call of the agent's functions. */
  static Busy[] beforeAnyEnvironment() {
    Activity[] activities = {Activity.PARKED, Activity.WAITING, Activity.RUNNING};
    Busy[] started = new Busy[activities.length];
    for (int index = 0; index < started.length; index++) {
      Activity activity = activities[index];
      started[index] = new Busy(activity, new Object()).start(Origin.VIRTUAL, activity.name());
    }
    return started;
  }

  /** Suspends all, releases these, and resumes all. Writes how each fares. */
  static void holdAndLetGo(Busy[] threads) throws InterruptedException {
    Agent.say("suspend", AllVirtual.suspendExcept());
    for (Busy busy : threads) {
      boolean isSuspended = ThreadControl.isSuspended(busy.thread());
      busy.release();
      ThreadControl.letOthersRun();
      Agent.say(busy.activity.name(), "suspended", isSuspended, busy.outcome());
    }
    Agent.say("resume", AllVirtual.resumeExcept());
    for (Busy busy : threads) {
      busy.thread().join();
      Agent.say(busy.activity.name(), busy.outcome());
    }
  }
}
