package memory;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.reflect.Array;

final class ObjectFreeClasses implements Scenario {
  private static void load() {
    Loader loader = new Loader();
    Class<?> type = loader.define("memory.Idle");
    Agent.call("tag", loader, 1L);
    Agent.call("tag", type, 2L);
    Agent.call("tag", Array.newInstance(type, 0).getClass(), 3L);
    Agent.call("tag", Idle.class, 100L);
  }

  @Override
  public void run() {
    load();
    Agent.call("await", "unloaded", 3);
  }
}
