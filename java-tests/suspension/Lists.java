package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;

final class Lists implements Scenario {
  private final Busy[] all = {
    new Busy(Activity.PARKED).start(),
    new Busy(Activity.WAITING).start(Origin.PLATFORM, "platform"),
    new Busy(Activity.IN_NATIVE).start(),
    new Busy(Activity.BLOCKED).start()
  };
  private final Thread[] threads = new Thread[all.length];

  private void report(String results) {
    Agent.say("got", results, "leaves", ThreadControl.whichSuspended(threads));
  }

  @Override
  public void run() throws InterruptedException {
    for (int index = 0; index < all.length; index++) {
      threads[index] = all[index].thread();
    }

    report(ThreadControl.suspendList(threads[2]));
    report(ThreadControl.suspendList(threads[3], threads[2], threads[0]));
    report(ThreadControl.resume(threads[3]));
    report(ThreadControl.resumeList(threads[1], threads[2]));
    report(ThreadControl.suspend(threads[1]));
    report(ThreadControl.resumeList(Thread.currentThread(), threads[1], threads[0]));

    report(ThreadControl.suspendList((Object[]) threads));
    for (Busy busy : all) {
      busy.release();
    }
    ThreadControl.letOthersRun();
    Agent.say(all[0].outcome(), all[1].outcome(), all[2].outcome(), all[3].outcome());
    report(ThreadControl.resumeList((Object[]) threads));
    for (Thread thread : threads) {
      thread.join();
    }
    Agent.say(all[0].outcome(), all[1].outcome(), all[2].outcome(), all[3].outcome());
  }
}
