package fields;

import cts.Agent;
import cts.Scenario;

final class SetAndClear implements Scenario {
  private static void touchAfter(String function, String field, Counter counter) {
    Agent.call(function, field);
    counter.increment();
    Counter.mark();
  }

  @Override
  public void run() {
    Counter counter = Counter.named("counter");
    touchAfter("SetFieldAccessWatch", "Counter.count", counter);
    touchAfter("SetFieldModificationWatch", "Counter.shared", counter);
    touchAfter("SetFieldModificationWatch", "Counter.count", counter);
    touchAfter("ClearFieldAccessWatch", "Counter.count", counter);
    touchAfter("SetFieldAccessWatch", "Counter.shared", counter);
    touchAfter("ClearFieldModificationWatch", "Counter.shared", counter);
    touchAfter("ClearFieldModificationWatch", "Counter.count", counter);
    counter.incrementNatively();
    touchAfter("ClearFieldAccessWatch", "Counter.shared", counter);
  }
}
