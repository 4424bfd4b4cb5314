package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;

final class FromCallbacks implements Scenario {
  private static final String NAME = "redefinition.Plain$A";

  @Override
  public void run() {
    Agent.call("offer", Versions.of(NAME, 'B'));
    Class<?> copy = new Loader().define(NAME);
    Agent.say("changed when prepared", Change.versionOf(copy));
    Agent.call("offer", Versions.of(NAME, 'C'));
    Agent.call("set", copy);
    Agent.say("the frame at the breakpoint", Change.versionOf(copy));
    Agent.say("the next call", Change.versionOf(copy));
    Agent.call("offer", new byte[0]);
    Class<?> unchanged = new Loader().define(NAME);
    Change.versionOf(unchanged);
    Agent.call("set", unchanged);
    Agent.say("left as it is", Change.versionOf(unchanged), Change.versionOf(unchanged));
  }
}
