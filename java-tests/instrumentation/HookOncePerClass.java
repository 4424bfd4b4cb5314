package instrumentation;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class HookOncePerClass implements Scenario {
  interface Shape {}

  enum Kind {}

  @interface Note {}

  static class Base {}

  static class Derived extends Base {}

  private static void load(String simpleName, ClassLoader loader) throws ClassNotFoundException {
    Class.forName("instrumentation.HookOncePerClass$".concat(simpleName), true, loader);
  }

  @Override
  public void run() throws ClassNotFoundException {
    ClassLoader system = ClassLoader.getSystemClassLoader();
    for (String name : new String[] {"Shape", "Kind", "Note", "Derived"}) {
      load(name, system);
    }
    Agent.say("again, by delegation, and as an array");
    load("Derived", system);
    load("Derived", new Loader());
    Class.forName("[[Linstrumentation.HookOncePerClass$Base;");
    Agent.say("in another loader");
    new Loader().define("instrumentation.HookOncePerClass$Base");
    Agent.call("disable");
    Agent.say("disabled");
    new Loader().define("instrumentation.HookOncePerClass$Base");
  }
}
