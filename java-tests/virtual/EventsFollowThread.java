package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class EventsFollowThread implements Scenario {
  private static final class Parker extends Busy {
    Parker() {
      super(Activity.PARKED);
    }

    @Override
    public void run() {
      before();
      super.run();
      after();
    }
  }

  static void before() {}

  static void after() {}

  @Override
  public void run() throws InterruptedException {
    Busy fromTheStart = new Parker().start(Origin.VIRTUAL, "from the start");
    Busy chosen = new Parker().start(Origin.VIRTUAL, "chosen");
    Busy dropped = new Parker().start(Origin.VIRTUAL, "dropped");
    Agent.call("enable entry", chosen.thread());
    Agent.call("enable entry", dropped.thread());
    Agent.call("disable entry", dropped.thread());
    for (Busy busy : new Busy[] {fromTheStart, chosen, dropped}) {
      for (int others = 0; others < 4; others++) {
        new Parker().start(Origin.VIRTUAL, "other").finish();
      }
      busy.finish();
    }
  }
}
