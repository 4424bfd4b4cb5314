package instrumentation;

import cts.Agent;
import cts.Scenario;

final class PrefixEnvironments implements Scenario {
  private static void callBoth() {
    try {
      Layered.shared();
      new Layered().single();
    } catch (UnsatisfiedLinkError unlinked) {
      Agent.say("not linked");
    }
  }

  @Override
  public void run() {
    callBoth();
    Agent.call("register", "shared");
    Agent.call("register", "single");
    callBoth();
  }
}
