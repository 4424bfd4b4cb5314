package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;
import cts.Worker;

final class LifeStates implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Worker subject =
        new Worker("subject") {
          @Override
          public void run() {
            Agent.say(ThreadControl.state(thread()));
            thread().interrupt();
            Agent.say(ThreadControl.state(null));
            Agent.say("asking keeps the interrupt:", Thread.interrupted());
            Agent.say(ThreadControl.state(null));
          }
        };
    Agent.say(ThreadControl.state(subject.thread()));
    subject.start().join();
    Agent.say(ThreadControl.state(subject.thread()));

    Activity[] uninterruptible = {Activity.RUNNING, Activity.IN_NATIVE, Activity.BLOCKED};
    for (Activity activity : uninterruptible) {
      Busy busy = new Busy(activity).start();
      busy.thread().interrupt();
      Agent.say(busy.state());
      busy.finish();
    }
  }
}
