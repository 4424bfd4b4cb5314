package memory;

import cts.Agent;
import cts.Scenario;

final class SamplingDisabled implements Scenario {
  @Override
  public void run() {
    Sampling.settle();
    Agent.say("enabled", Maker.events(new Idle[1]));
    Agent.call("disable");
    Agent.say("disabled", Maker.events(new Idle[1]), Maker.events(new Idle[1 << 20]));
    Agent.call("enable");
    Sampling.settle();
    Agent.say("enabled again", Maker.events(new Idle[1]));
  }
}
