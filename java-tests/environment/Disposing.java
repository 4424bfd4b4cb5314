package environment;

import cts.Agent;
import cts.Scenario;

final class Disposing implements Scenario {
  Disposing() {
    // Keeps the helper's own loading out of the trace.
    new Loading().run();
  }

  @Override
  public void run() throws ClassNotFoundException {
    Loading.load();
    Agent.call("dispose");
    Loading.load();
  }
}
