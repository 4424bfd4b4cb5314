package locals;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class EveryActivity implements Scenario {
  static final class Subject extends Busy {
    Subject(Activity activity) {
      super(activity);
    }

    void stay(int i, long j, float f, double d, Object l) {
      super.run();
      Agent.say("Java sees", i, j, f, d, l);
    }

    @Override
    public void run() {
      stay(1, 2, 3, 4, new String("five"));
    }
  }

  private static void inspect(Object label, Origin origin, Activity activity)
      throws InterruptedException {
    Busy busy = new Subject(activity).start(origin, "busy");
    Agent.say(label.toString());
    Agent.call("inspect", busy.thread(), 0, "i", -1, "j", -2L, "f", -3f, "d", -4.0, "l", "six");
    busy.finish();
  }

  @Override
  public void run() throws InterruptedException {
    for (Activity activity : Activity.values()) {
      if (activity != Activity.RUNNING) {
        inspect(activity, Origin.WORKER, activity);
      }
    }
    inspect(Origin.ATTACHED, Origin.ATTACHED, Activity.WAITING);
    inspect(Origin.AGENT, Origin.AGENT, Activity.WAITING);
  }
}
