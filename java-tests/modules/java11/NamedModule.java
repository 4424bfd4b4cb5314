package modules;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class NamedModule implements Scenario {
  private static void find(ClassLoader loader, String... packages) {
    for (String name : packages) {
      Agent.call("find", loader, name);
    }
  }

  @Override
  public void run() {
    Agent.name("java.base", Object.class.getModule());
    World world = Agent.name("world", new World(World.Grant.NOTHING));
    find(null, "java/lang", "java/util/concurrent", "java.lang", "java", "", "modules/home");
    find(world, "modules/home", "modules/home/caf\u00e9", "modules/guest", "modules/plaza");
    find(world, "modules/home/missing", "modules/hom", "java/lang");
    find(Agent.name("system", ClassLoader.getSystemClassLoader()), "modules", "java/lang", "");
    find(Agent.name("unused", new Loader()), "modules/home");
    find(Agent.name("second", new World(World.Grant.NOTHING)), "modules/home");
    Agent.name("the first home", world.home);
    find(world, "modules/home");
  }
}
