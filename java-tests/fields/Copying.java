package fields;

import cts.Agent;
import cts.Scenario;

/** Copies values of every type from objects to static fields, and from there to an object. */
abstract class Copying implements Scenario {
  private final Values[] samples;
  private final Values target = Agent.name("target", new Values());

  Copying(Values... samples) {
    this.samples = samples;
  }

  abstract void store(Values source);

  abstract void load(Values target);

  @Override
  public void run() {
    for (Values sample : samples) {
      store(sample);
      load(target);
      Agent.call("copied", target);
    }
  }
}
