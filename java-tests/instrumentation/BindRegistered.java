package instrumentation;

import cts.Agent;
import cts.Scenario;

final class BindRegistered implements Scenario {
  @Override
  public void run() {
    Agent.call("register", "shared");
    Agent.call("register", "single");
    Agent.call("register", "absent");
    Bound.shared();
    Agent.call("unregister", Bound.class);
    Agent.say("unregistered");
    Bound.shared();
    Agent.call("register", "shared");
    Bound.shared();
  }
}
