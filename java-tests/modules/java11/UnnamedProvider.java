package modules;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.ServiceLoader;

final class UnnamedProvider implements Scenario {
  @Override
  public void run() {
    Loader loader = new Loader();
    Module unnamed = Agent.name("unnamed", loader.getUnnamedModule());
    Agent.call("AddModuleProvides", unnamed, Runnable.class, loader.define("modules.guest.Visitor"));
    Providers.say("providers", ServiceLoader.load(Runnable.class, loader));
  }
}
