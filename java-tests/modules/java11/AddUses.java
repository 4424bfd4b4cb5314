package modules;

import cts.Agent;
import cts.Scenario;

final class AddUses implements Scenario {
  @Override
  public void run() throws ReflectiveOperationException {
    World world = new World(World.Grant.NOTHING);
    Agent.call("AddModuleUses", world.guest, Cloneable.class);
    Agent.say("guest loads Runnable:", world.guestCan("load"));
    for (int round = 0; round < 2; round++) {
      Agent.call("AddModuleUses", world.guest, Runnable.class);
    }
    Agent.say("guest loads Runnable:", world.guestCan("load"));
    Agent.say("guest uses Cloneable:", world.guest.canUse(Cloneable.class));
    Agent.say("home uses Runnable:", world.home.canUse(Runnable.class));
    Agent.call("AddModuleUses", world.plaza, Number.class);
    Agent.say("plaza uses Number:", world.plaza.canUse(Number.class));
    Agent.call("AddModuleUses", Agent.name("unnamed", world.getUnnamedModule()), Runnable.class);
  }
}
