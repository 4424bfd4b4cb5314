package memory;

import cts.Agent;
import cts.Scenario;

final class VmObjectAllocNotForCode implements Scenario {
  @Override
  public void run() throws Exception {
    for (Maker maker : Maker.values()) {
      if (!maker.isByTheVm()) {
        Agent.say(maker.name(), Maker.events(maker.make()));
      }
    }
  }
}
