package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class NotListed implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy parked = Virtual.busy(Activity.PARKED, "parked");
    Busy mounted = Virtual.busy(Activity.IN_NATIVE, "mounted");
    Scenario ask =
        new Scenario() {
          @Override
          public void run() {
            Agent.call("list", parked.thread());
          }
        };
    Agent.call("list", mounted.thread());
    Origin.VIRTUAL.start("asker", ask).join();
    parked.finish();
    mounted.finish();
  }
}
