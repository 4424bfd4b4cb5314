package fields;

import cts.Scenario;
import cts.Worker;

final class ManyEvents implements Scenario {
  private static Worker start(String name) {
    return new Worker(name) {
      @Override
      public void run() {
        Counter counter = new Counter();
        for (int round = 0; round < 22_000; round++) {
          counter.increment();
        }
      }
    }.start();
  }

  @Override
  public void run() {
    for (Worker worker : new Worker[] {start("first"), start("second"), start("third")}) {
      worker.join();
    }
  }
}
