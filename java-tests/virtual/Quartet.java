package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;

/** Two virtual threads that are off their carriers, and two that are on them. */
abstract class Quartet implements Scenario {
  private final Busy[] members = {
    Virtual.busy(Activity.PARKED, "member"),
    Virtual.busy(Activity.PARKED, "member"),
    Virtual.busy(Activity.IN_NATIVE, "member"),
    Virtual.busy(Activity.RUNNING, "member")
  };

  abstract void play();

  final Thread thread(int index) {
    return members[index].thread();
  }

  /** Writes the step's result, and which members are then suspended. */
  final void report(String step, String result) {
    String suspended = ThreadControl.whichSuspended(thread(0), thread(1), thread(2), thread(3));
    Agent.say(step, result, "leaves", suspended);
  }

  @Override
  public final void run() throws InterruptedException {
    play();
    for (Busy member : members) {
      member.finish();
    }
  }
}
