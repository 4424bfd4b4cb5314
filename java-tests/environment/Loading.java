package environment;

import cts.Loader;
import cts.Scenario;

final class Loading implements Scenario {
  /** Loads and prepares a new class each time. */
  static void load() throws ClassNotFoundException {
    Loader loader = new Loader();
    loader.define("environment.Loaded");
    Class.forName("environment.Loaded", true, loader);
  }

  @Override
  public void run() {}
}
