package fields;

import cts.Scenario;

final class Incrementing implements Scenario {
  @Override
  public void run() {
    Counter counter = Counter.named("counter");
    counter.increment();
    counter.increment();
  }
}
