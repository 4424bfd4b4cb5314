package modules;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

/** Exports or opens packages, and says after each step who may use them. */
abstract class PackageUpdates implements Scenario {
  private final String function;

  PackageUpdates(String function) {
    this.function = function;
  }

  private static void sayAccess(Module module, String name, Module... users) {
    for (Module user : users) {
      Agent.say(name, "to", user, "exported", module.isExported(name, user), "open",
          module.isOpen(name, user));
    }
  }

  private static void sayAttempts(World world) throws ReflectiveOperationException {
    Agent.say("guest links", world.guestCan("link"), "intrudes", world.guestCan("intrude"));
  }

  @Override
  public final void run() throws ReflectiveOperationException {
    sayAttempts(new World(World.Grant.READS_HOME));
    World world = new World(World.Grant.READS_HOME);
    Module unnamed = Agent.name("unnamed", new Loader().getUnnamedModule());
    Module ours = Agent.name("ours", World.class.getModule());
    for (int round = 0; round < 2; round++) {
      Agent.call(function, world.home, World.HOME, world.guest);
    }
    sayAccess(world.home, World.HOME, world.guest, world.other, unnamed);
    sayAttempts(world);

    Agent.call(function, world.home, World.CELLAR, unnamed);
    sayAccess(world.home, World.CELLAR, unnamed, ours, world.guest);
    Agent.call(function, world.plaza, "modules.plaza", world.guest);
    Agent.call(function, unnamed, "any.name", world.guest);
  }
}
