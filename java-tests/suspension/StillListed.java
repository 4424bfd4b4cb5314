package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;

final class StillListed implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy busy = new Busy(Activity.RUNNING).start();
    Agent.call("ask", busy.thread());
    busy.finish();
  }
}
