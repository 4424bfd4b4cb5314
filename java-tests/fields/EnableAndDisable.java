package fields;

import cts.Agent;
import cts.Scenario;

final class EnableAndDisable implements Scenario {
  private static void incrementAfter(String change, Counter counter) {
    Agent.say(change);
    Agent.call(change);
    counter.increment();
    counter.incrementNatively();
  }

  @Override
  public void run() {
    Counter counter = Counter.named("counter");
    counter.increment();
    incrementAfter("enable FieldAccess", counter);
    incrementAfter("enable FieldModification", counter);
    incrementAfter("enable FieldModification", counter);
    incrementAfter("disable FieldAccess", counter);
    incrementAfter("disable FieldModification", counter);
  }
}
