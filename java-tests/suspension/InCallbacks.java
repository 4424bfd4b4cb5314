package suspension;

import cts.Agent;
import cts.Scenario;
import cts.ThreadControl;
import cts.Worker;

final class InCallbacks implements Scenario {
  static void work() {}

  @Override
  public void run() {
    Worker subject =
        new Worker("subject") {
          @Override
          public void run() {
            work();
          }
        }.start();
    for (int pause = 0; pause < 3; pause++) {
      ThreadControl.awaitSuspension(subject.thread());
      Agent.call("look", subject.thread());
      Agent.say(ThreadControl.resume(subject.thread()));
    }
    subject.join();
  }
}
