package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class EventStages implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Loader loader = Agent.name("the loader", new Loader());
    loader.define("classes.Staged");
    Class.forName("classes.Staged", true, loader);
  }
}
