package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.Worker;

final class EndAtExit implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Says.runToEnd("finished");
    new Busy(Activity.WAITING).start(Origin.PLATFORM, "bystander");
    new Worker("exiting") {
      @Override
      public void run() {
        Agent.say("calling exit");
        Agent.finish();
        System.exit(3);
      }
    }.start().join();
  }
}
