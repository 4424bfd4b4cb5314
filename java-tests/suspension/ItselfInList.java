package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;

final class ItselfInList implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy first = new Busy(Activity.PARKED).start();
    Busy second = new Busy(Activity.PARKED).start();
    SelfSuspension.callWith(SelfSuspension.SELF);
    SelfSuspension.callWith(SelfSuspension.SELF, first.thread());
    SelfSuspension.callWith(first.thread(), second.thread(), SelfSuspension.SELF);
    Agent.say("resuming the others", ThreadControl.resumeList(first.thread(), second.thread()));
    first.finish();
    second.finish();
  }
}
