package fields;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class AfterRedefinition implements Scenario {
  @Override
  public void run() {
    Counter counter = Counter.named("counter");
    Agent.call("redefine", Counter.class, Loader.classFile("fields.Counter"));
    counter.increment();
    Counter.mark();
    Agent.call("ClearFieldAccessWatch", "Counter.count");
    Agent.call("ClearFieldModificationWatch", "Counter.shared");
    counter.increment();
    Counter.mark();
  }
}
