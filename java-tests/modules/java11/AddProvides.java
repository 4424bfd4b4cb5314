package modules;

import cts.Agent;
import cts.Scenario;
import java.util.ServiceLoader;
import java.util.function.Function;

final class AddProvides implements Scenario {
  @Override
  public void run() {
    World world = new World(World.Grant.NOTHING);
    Providers.say("at first", ServiceLoader.load(world.layer, Runnable.class));
    Agent.call("AddModuleProvides", world.guest, Runnable.class, world.visitor());
    Providers.say("in the layer", ServiceLoader.load(world.layer, Runnable.class));
    Providers.say("through the loader", ServiceLoader.load(Runnable.class, world));
    Providers.say("of another service", ServiceLoader.load(world.layer, Function.class));
    Providers.say("in the boot layer", ServiceLoader.load(ModuleLayer.boot(), Runnable.class));
  }
}
