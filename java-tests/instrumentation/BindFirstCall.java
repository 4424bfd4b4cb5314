package instrumentation;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class BindFirstCall implements Scenario {
  @Override
  public void run() {
    Bound bound = new Bound();
    Agent.say("initialized");
    Bound.shared();
    Bound.shared();
    bound.single(1);
    new Worker("worker") {
      @Override
      public void run() {
        bound.single();
        Bound.shared();
      }
    }.start().join();
    bound.single();
    try {
      Bound.missing();
    } catch (UnsatisfiedLinkError unlinked) {
      Agent.say("missing is not linked");
    }
  }
}
