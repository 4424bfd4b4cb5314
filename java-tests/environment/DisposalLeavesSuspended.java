package environment;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Threads;
import cts.Worker;

final class DisposalLeavesSuspended implements Scenario {
  @Override
  public void run() {
    Gate gate = new Gate();
    Worker waiter =
        new Worker("waiter") {
          @Override
          public void run() {
            gate.await();
            Agent.say("goes on");
          }
        }.start();
    Threads.awaitState(waiter.thread(), Thread.State.WAITING);
    Agent.call("waiting", waiter.thread());
    gate.open();
    waiter.join();
  }
}
