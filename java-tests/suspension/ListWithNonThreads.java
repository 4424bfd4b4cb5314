package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;

final class ListWithNonThreads implements Scenario {
  /** Suspends and resumes a list that has a live thread between the two objects. */
  static void tryBetween(Object first, Object last) throws InterruptedException {
    Busy busy = new Busy(Activity.PARKED).start();
    Thread thread = busy.thread();
    Object[] list = {first, thread, last};
    Agent.say("suspend", ThreadControl.suspendList(list), ThreadControl.isSuspended(thread));
    Agent.say("resume", ThreadControl.resumeList(list), ThreadControl.isSuspended(thread));
    busy.finish();
  }

  @Override
  public void run() throws InterruptedException {
    tryBetween("text", Thread.class);
  }
}
