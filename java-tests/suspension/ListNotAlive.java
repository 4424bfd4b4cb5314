package suspension;

import cts.Activity;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class ListNotAlive implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy ended = new Busy(Activity.PARKED).start();
    ended.finish();
    ListWithNonThreads.tryBetween(Origin.WORKER.unstarted("unstarted", null), ended.thread());
  }
}
