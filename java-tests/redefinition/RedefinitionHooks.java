package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class RedefinitionHooks implements Scenario {
  @Override
  public void run() {
    // The first version has no place for stamps, since a VM may keep its constants in the pool.
    Class<?> type = Stamped.define(Versions.edited(Stamped.version('A'), "stamps:", "without"));
    Agent.call("stamp", "C12");
    Change.to(type, Stamped.version('B'));
    Agent.say("redefined to", Change.versionOf(type));
    Agent.call("stamp", "D34");
    Agent.call("retransform", type);
    Agent.say("retransformed to", Change.versionOf(type));
    Agent.call("stamp", "  5");
    Change.to(type, Stamped.version('C'));
    Agent.say("redefined to", Change.versionOf(type));
  }
}
