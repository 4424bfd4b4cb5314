package classes;

import cts.Agent;
import cts.Scenario;

final class ModernClasses implements Scenario {
  sealed interface Shape permits Point {}

  record Point(int x) implements Shape {}

  @Override
  public void run() throws ReflectiveOperationException {
    Agent.call("events", "hidden class", Hidden.define("Kind$Plain"));
    Agent.call("events", "the same again", Hidden.define("Kind$Plain"));
    Agent.call("events", "hidden interface", Hidden.define("Kind$WithDefault"));
    Agent.call("history", "record", Classes.initialize("ModernClasses$Point"));
    Agent.call("history", "sealed interface", Classes.initialize("ModernClasses$Shape"));
    if (ModuleLayer.boot().findModule("java.sql").isEmpty()) {
      Agent.unsupported("the module java.sql");
    }
    ClassLoader platform = ClassLoader.getPlatformClassLoader();
    Agent.call("history", "platform class", Class.forName("java.sql.Types", true, platform));
  }
}
