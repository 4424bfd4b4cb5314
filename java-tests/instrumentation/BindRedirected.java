package instrumentation;

import cts.Agent;
import cts.Scenario;

final class BindRedirected implements Scenario {
  private static void callBoth(Bound bound) {
    Bound.shared();
    bound.single();
  }

  @Override
  public void run() {
    Bound bound = new Bound();
    Agent.call("register", "single");
    callBoth(bound);
    Agent.call("restore");
    callBoth(bound);
  }
}
