package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class CpuTime implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy busy =
        new Busy(Activity.RUNNING) {
          @Override
          public void run() {
            Agent.call("own");
            super.run();
          }
        }.start(Origin.VIRTUAL, "busy");
    Agent.call("other", busy.thread());
    busy.finish();
  }
}
