package fields;

import cts.Agent;
import cts.Scenario;

final class NarrowedValues implements Scenario {
  @Override
  public void run() {
    Values target = Agent.name("target", new Values());
    Narrowing.store(target, 0x1234_8586);
    Agent.say("stored", target.flag, Statics.flag);
  }
}
