package classes;

import cts.Agent;
import cts.Scenario;

/** Says where the system class loader finds each class that search.hpp offers. */
class Search implements Scenario {
  static void look(String name) {
    try {
      Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
      java.lang.reflect.Field[] fields = type.getFields();
      String origin = fields.length > 0 ? fields[0].getName() : "elsewhere";
      Agent.say(name, "from", origin, "by", type.getClassLoader());
    } catch (ClassNotFoundException missing) {
      Agent.say(name, "is missing");
    }
  }

  Search() {
    Agent.name("system", ClassLoader.getSystemClassLoader());
  }

  @Override
  public void run() {
    for (String name : new String[] {"First", "Second", "Third", "Shared", "Late", "Nowhere"}) {
      look("extra.".concat(name));
    }
    look("classes.Announcing");
    look("java.util.zip.Adler32");
  }
}
