package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;

final class OwnedByBusyThreads implements Scenario {
  @Override
  public void run() throws InterruptedException {
    synchronized (Agent.name("the caller's", new Object())) {
      for (Activity activity : Activity.values()) {
        // The depths of a running thread do not stand still, so SuspendedThreads has that case.
        if (activity != Activity.RUNNING) {
          Busy owner = new Owner(activity).start();
          Agent.call("owned", activity.name(), owner.thread());
          owner.finish();
        }
      }
    }
  }
}
