package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class EndPerThread implements Scenario {
  private static Busy start(Origin origin, String name) {
    return new Busy(Activity.WAITING).start(origin, name);
  }

  private static Busy chosen(Origin origin, String name) {
    Busy busy = start(origin, name);
    Agent.call("enable end", busy.thread());
    return busy;
  }

  @Override
  public void run() throws InterruptedException {
    for (Origin origin : Origin.ofPlatformThreads()) {
      Busy other = start(origin, "other");
      Busy chosen = chosen(origin, "chosen");
      other.finish();
      chosen.finish();
      start(origin, "successor").finish();
    }

    Busy dropped = chosen(Origin.PLATFORM, "dropped");
    Agent.call("disable end", dropped.thread());
    dropped.finish();

    Busy both = chosen(Origin.PLATFORM, "both");
    Busy kept = chosen(Origin.PLATFORM, "kept");
    Busy exempt = start(Origin.PLATFORM, "exempt");
    Agent.call("enable end");
    Agent.call("disable end", exempt.thread());
    both.finish();
    exempt.finish();
    Agent.call("disable end");
    kept.finish();
  }
}
