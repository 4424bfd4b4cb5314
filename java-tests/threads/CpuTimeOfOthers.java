package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class CpuTimeOfOthers implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Origin origin : Origin.ofPlatformThreads()) {
      Busy waiting =
          new Busy(Activity.WAITING) {
            @Override
            public void run() {
              Agent.call("work");
              super.run();
            }
          }.start(origin, origin.name());
      Agent.call("read", waiting.thread());
      waiting.finish();
    }
    Busy running = new Busy(Activity.RUNNING).start(Origin.PLATFORM, "RUNNING");
    Agent.call("watch", running.thread());
    running.finish();
  }
}
