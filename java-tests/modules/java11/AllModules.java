package modules;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.List;
import java.util.Set;

final class AllModules implements Scenario {
  @Override
  public void run() {
    World first = new World(World.Grant.NOTHING);
    World second = new World(World.Grant.NOTHING);
    Module custom = new Loader().define("modules.home.Host").getModule();
    List<Module> all = List.of((Module[]) Agent.call("all modules"));
    Agent.say("repeated:", all.size() - Set.copyOf(all).size());
    Agent.say("the boot layer:", all.containsAll(ModuleLayer.boot().modules()));
    for (World world : List.of(first, second)) {
      Agent.say("a further layer:", all.containsAll(world.layer.modules()));
      Agent.say("its loader's unnamed module:", all.contains(world.getUnnamedModule()));
    }
    Agent.say("the system loader's:", all.contains(AllModules.class.getModule()));
    Agent.say("a custom loader's:", all.contains(custom));
    int ofBootstrapLoader = 0;
    for (Module module : all) {
      ofBootstrapLoader += !module.isNamed() && module.getClassLoader() == null ? 1 : 0;
    }
    Agent.say("unnamed modules of the bootstrap loader:", ofBootstrapLoader);
  }
}
