package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;

final class SuspendAll implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Agent.say("with none:", AllVirtual.suspendExcept(), AllVirtual.resumeExcept());

    Activity[] activities = Activity.values();
    Busy[] all = new Busy[activities.length];
    // The running one comes last, so that it does not slow the start of the others.
    for (int index = all.length - 1; index >= 0; index--) {
      all[index] = Virtual.busy(activities[index], "busy");
    }
    Virtual.holdAndLetGo(all);

    Busy free = new Busy(Activity.PARKED).start(Origin.PLATFORM, "free");
    Busy held = new Busy(Activity.PARKED).start(Origin.PLATFORM, "held");
    ThreadControl.suspend(held.thread());
    AllVirtual.suspendExcept();
    Agent.say("a platform thread", free.finish());
    AllVirtual.resumeExcept();
    Agent.say("a suspended one is", held.state(), ThreadControl.resume(held.thread()));
    held.finish();
    Agent.say("a new virtual one", Virtual.busy(Activity.PARKED, "new").finish());
  }
}
