package instrumentation;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class HookWithoutName implements Scenario {
  @Override
  public void run() {
    Loader loader = Agent.name("loader", new Loader());
    Agent.say("defined", loader.define(null, Loader.classFile("instrumentation.Stamped")));
  }
}
