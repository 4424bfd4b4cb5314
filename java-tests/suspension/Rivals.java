package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Gate;
import cts.Scenario;
import cts.ThreadControl;
import cts.Worker;
import java.util.concurrent.atomic.AtomicInteger;

final class Rivals implements Scenario {
  private final AtomicInteger successes = new AtomicInteger();
  private final AtomicInteger refusals = new AtomicInteger();

  private void race(Thread target) {
    Gate go = new Gate();
    Worker[] rivals = new Worker[4];
    for (int index = 0; index < rivals.length; index++) {
      rivals[index] =
          new Worker("rival") {
            @Override
            public void run() {
              go.await();
              String result = ThreadControl.suspend(target);
              successes.addAndGet(result.equals("NONE") ? 1 : 0);
              refusals.addAndGet(result.equals("THREAD_SUSPENDED") ? 1 : 0);
            }
          }.start();
    }
    go.open();
    for (Worker rival : rivals) {
      rival.join();
    }
    Agent.say(successes.getAndSet(0), "to", refusals.getAndSet(0), ThreadControl.resume(target));
  }

  @Override
  public void run() throws InterruptedException {
    for (Activity activity : new Activity[] {Activity.RUNNING, Activity.WAITING}) {
      Busy busy = new Busy(activity).start();
      race(busy.thread());
      race(busy.thread());
      busy.finish();
    }
  }
}
