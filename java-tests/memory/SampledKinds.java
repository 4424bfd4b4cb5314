package memory;

import cts.Agent;
import cts.Scenario;

final class SampledKinds implements Scenario {
  @Override
  public void run() throws Exception {
    for (Maker maker : Maker.values()) {
      // Linking may move a virtual thread to a carrier on which the interval has not taken effect.
      maker.make();
      Sampling.settle();
      Agent.say(maker.name(), Maker.events(maker.make()));
    }
  }
}
