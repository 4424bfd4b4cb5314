package fields;

import cts.Agent;
import cts.Scenario;

final class OneWatchAField implements Scenario {
  private final Counter counter = Counter.named("counter");

  private void callOnBothFields(String function) {
    Agent.call(function, "Counter.count");
    Agent.call(function, "Counter.shared");
  }

  private void setAndClearTwice(String kind, String otherKind) {
    callOnBothFields("ClearField" + kind);
    callOnBothFields("SetField" + kind);
    callOnBothFields("SetField" + kind);
    callOnBothFields("ClearField" + otherKind);
    counter.increment();
    callOnBothFields("ClearField" + kind);
    callOnBothFields("ClearField" + kind);
    counter.increment();
  }

  @Override
  public void run() {
    setAndClearTwice("AccessWatch", "ModificationWatch");
    setAndClearTwice("ModificationWatch", "AccessWatch");
  }
}
