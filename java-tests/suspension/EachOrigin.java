package suspension;

import cts.Activity;
import cts.Agent;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;
import cts.Threads;
import cts.Worker;

final class EachOrigin implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Origin origin : new Origin[] {Origin.ATTACHED, Origin.AGENT}) {
      EachActivity.suspendTwice(Activity.IN_NATIVE, origin);
      EachActivity.suspendTwice(Activity.PARKED, origin);
    }
    Thread main = Thread.currentThread();
    new Worker("suspender") {
      @Override
      public void run() {
        Threads.awaitState(main, Thread.State.WAITING);
        Agent.say(ThreadControl.suspend(main), ThreadControl.whichSuspended(main, thread()));
        Agent.say(ThreadControl.resume(main), ThreadControl.whichSuspended(main, thread()));
      }
    }.start().join();
  }
}
