package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;
import cts.Worker;

final class OutlastsSuspender implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy busy = new Busy(Activity.PARKED).start();
    new Worker("suspender") {
      @Override
      public void run() {
        Agent.call("suspend and dispose", busy.thread());
      }
    }.start().join();
    busy.release();
    ThreadControl.letOthersRun();
    Agent.say("suspended", ThreadControl.isSuspended(busy.thread()), busy.outcome());

    Agent.call("take over");
    Agent.say(ThreadControl.suspend(busy.thread()), ThreadControl.resume(busy.thread()));
    Agent.say(busy.finish());
  }
}
