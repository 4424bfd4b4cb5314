package memory;

import cts.Agent;
import cts.Scenario;

final class SampledAfterLargeArray implements Scenario {
  @Override
  public void run() {
    Sampling.settle();
    Heap.collect();
    Agent.say("after a collection", Maker.events(new Idle[1]));
    Heap.sink = new Idle[1 << 20];
    Agent.say("after a large array", Maker.events(new Idle[1]));
  }
}
