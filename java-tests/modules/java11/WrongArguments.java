package modules;

import cts.Agent;
import cts.Scenario;

final class WrongArguments implements Scenario {
  @Override
  public void run() {
    World world = new World(World.Grant.NOTHING);
    for (String function : new String[] {"AddModuleExports", "AddModuleOpens"}) {
      Agent.call(function, world.home, "modules.guest", world.other);
      Agent.call(function, world.home, "", world.other);
      Agent.call(function, world.home, World.HOME, "no module");
    }
    Agent.call("AddModuleReads", world.home, "no module");
    Agent.call("AddModuleProvides", world.guest, Runnable.class, "no class");
    Agent.call("GetNamedModule", world.home);
  }
}
