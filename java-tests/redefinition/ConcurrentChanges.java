package redefinition;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class ConcurrentChanges implements Scenario {
  private final Gate start = new Gate();

  private Worker startChanging(String name) {
    Class<?> copy = Change.copyOf(Plain.A.class);
    return new Worker(name) {
      @Override
      public void run() {
        StringBuilder answers = new StringBuilder();
        start.await();
        for (char letter : "BCABCB".toCharArray()) {
          Change.to(copy, letter);
          answers.append(Change.versionOf(copy));
        }
        Agent.say(answers.toString());
      }
    }.start();
  }

  @Override
  public void run() {
    Worker[] workers = {startChanging("first"), startChanging("second"), startChanging("third")};
    start.open();
    for (Worker worker : workers) {
      worker.join();
    }
  }
}
