package modules;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class AddReads implements Scenario {
  @Override
  public void run() throws ReflectiveOperationException {
    Agent.say("links at first:", new World(World.Grant.HOME_EXPORTS).guestCan("link"));
    World world = new World(World.Grant.HOME_EXPORTS);
    Module guest = world.guest;
    for (int round = 0; round < 2; round++) {
      Agent.call("AddModuleReads", guest, world.home);
    }
    Agent.say("reads home:", guest.canRead(world.home), "links:", world.guestCan("link"));
    Agent.say("reads other:", guest.canRead(world.other), "is read:", world.home.canRead(guest));

    Module unnamed = Agent.name("unnamed", new Loader().getUnnamedModule());
    Agent.call("AddModuleReads", guest, unnamed);
    Agent.say("reads it:", guest.canRead(unnamed), "or ours:", guest.canRead(World.class.getModule()));
    Agent.call("AddModuleReads", world.plaza, world.other);
    Agent.say("reads it:", world.plaza.canRead(world.other));
    Agent.call("AddModuleReads", guest, guest);
    Agent.call("AddModuleReads", unnamed, guest);
  }
}
