package instrumentation;

import cts.Agent;
import cts.Scenario;

final class BindAgain implements Scenario {
  @Override
  public void run() {
    Agent.call("register", "shared");
    Agent.call("register", "shared");
    Bound.shared();
  }
}
