package virtual;

import cts.Activity;
import cts.Agent;
import cts.Gate;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;

final class AllByVirtual implements Scenario {
  private final Thread other = Virtual.busy(Activity.PARKED, "other").thread();
  private final Gate hasResumed = new Gate();
  private volatile String result = "not yet";

  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() {
            Thread self = Thread.currentThread();
            Agent.say(AllVirtual.suspendExcept(self), ThreadControl.whichSuspended(self, other));
            Agent.say(AllVirtual.resumeExcept(), ThreadControl.whichSuspended(self, other));
            hasResumed.open();
            result = AllVirtual.suspendExcept();
          }
        };
    Thread caller = Origin.VIRTUAL.start("caller", body);
    hasResumed.await();
    ThreadControl.awaitSuspension(caller);
    ThreadControl.awaitSuspension(other);
    ThreadControl.letOthersRun();
    Agent.say(result, ThreadControl.whichSuspended(caller, other), AllVirtual.resumeExcept());
    caller.join();
    Agent.say("then", result, ThreadControl.whichSuspended(other));
  }
}
