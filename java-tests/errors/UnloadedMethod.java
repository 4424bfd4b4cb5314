package errors;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class UnloadedMethod implements Scenario {
  private static void load() throws ClassNotFoundException {
    Loader loader = new Loader();
    loader.define("errors.Sample");
    Agent.call("loaded", Class.forName("errors.Sample", true, loader));
  }

  @Override
  public void run() throws ClassNotFoundException {
    load();
    Agent.call("dropped");
  }
}
