package fields;

import cts.Scenario;

final class EventArguments implements Scenario {
  @Override
  public void run() {
    Counter counter = Counter.named("counter");
    counter.increment();
    Counter.mark();
    counter.incrementNatively();
  }
}
