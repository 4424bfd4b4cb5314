package threads;

import cts.Agent;
import cts.Scenario;
import cts.ThreadControl;
import cts.Worker;

final class InterruptedIsAlive implements Scenario {
  @Override
  public void run() {
    Worker subject =
        new Worker("subject") {
          @Override
          public void run() {
            thread().interrupt();
          }
        };
    subject.thread().interrupt();
    Agent.say(ThreadControl.state(subject.thread()));
    subject.start().join();
    Agent.say(ThreadControl.state(subject.thread()));
  }
}
