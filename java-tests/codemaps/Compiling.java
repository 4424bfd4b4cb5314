package codemaps;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

/** The agent drives these tests, and calls back for what it needs. */
final class Compiling implements Scenario {
  static Class<?> defineCalls() throws ClassNotFoundException {
    Loader loader = new Loader();
    return Class.forName(loader.define("codemaps.Calls").getName(), true, loader);
  }

  static Callee newCallee() {
    return new Callee();
  }

  @Override
  public void run() {
    Agent.call("drive");
  }
}
