package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.Threads;
import java.util.ArrayList;
import java.util.List;

final class AllThreads implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Thread unstarted = Threads.platform("unstarted", null);
    Agent.call("list", unstarted);

    List<Busy> started = new ArrayList<>();
    for (Origin origin : Origin.ofPlatformThreads()) {
      started.add(new Busy(Activity.WAITING).start(origin, origin.name()));
    }
    for (Activity activity : Activity.values()) {
      if (activity != Activity.RUNNING) {
        started.add(new Busy(activity).start(Origin.PLATFORM, activity.name()));
      }
    }
    started.add(new Busy(Activity.RUNNING).start(Origin.PLATFORM, "RUNNING"));
    Agent.call("list");

    for (int index = started.size() - 1; index >= 0; index--) {
      started.get(index).finish();
    }
    Agent.call("list");
  }
}
