package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class FrozenHeap implements Scenario {
  static final class Counter {
    volatile long count;
  }

  private final Counter[] counters = new Counter[20];
  private volatile boolean counting = true;

  @Override
  public void run() {
    label("Counter", Counter.class);
    for (int index = 0; index < counters.length; index++) {
      counters[index] = new Counter();
    }
    Worker writer =
        new Worker("writer") {
          @Override
          public void run() {
            while (counting) {
              for (Counter counter : counters) {
                counter.count++;
              }
            }
          }
        }.start();
    while (counters[0].count == 0) {
      Thread.yield();
    }
    Agent.call("walk");
    counting = false;
    writer.join();
  }
}
