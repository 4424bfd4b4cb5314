package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class WithoutCapability implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Origin origin : new Origin[] {Origin.VIRTUAL, Origin.PLATFORM}) {
      Busy busy =
          new Busy(Activity.PARKED) {
            @Override
            public void run() {
              super.run();
              Agent.call("look");
            }
          }.start(origin, origin.name());
      Agent.say(busy.state());
      busy.finish();
    }
  }
}
