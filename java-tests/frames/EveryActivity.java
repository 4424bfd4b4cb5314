package frames;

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

    void stay() {
      super.run();
    }

    @Override
    public void run() {
      stay();
    }
  }

  private static void look(Object label, Origin origin, Activity activity)
      throws InterruptedException {
    Busy busy = new Subject(activity).start(origin, "busy");
    Agent.call("look at", busy.thread(), label.toString());
    busy.finish();
  }

  @Override
  public void run() throws InterruptedException {
    for (Activity activity : Activity.values()) {
      if (activity != Activity.RUNNING) {
        look(activity, Origin.WORKER, activity);
      }
    }
    look(Origin.ATTACHED, Origin.ATTACHED, Activity.WAITING);
    look(Origin.AGENT, Origin.AGENT, Activity.WAITING);
  }
}
