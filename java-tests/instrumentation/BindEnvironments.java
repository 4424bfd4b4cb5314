package instrumentation;

import cts.Agent;
import cts.Scenario;

final class BindEnvironments implements Scenario {
  @Override
  public void run() {
    Bound.shared();
    Agent.call("disable second");
    new Bound().single();
  }
}
