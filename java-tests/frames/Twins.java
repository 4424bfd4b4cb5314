package frames;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Threads;
import cts.Worker;

/** Two workers in the same method at the same depth, which both ask for its pop and then wait. */
final class Twins implements Scenario {
  private final Gate mayReturn = new Gate();

  void stay(Gate arrived) {
    Agent.call("notify");
    arrived.open();
    mayReturn.await();
    Agent.say("returning");
  }

  private Worker start(String name) {
    Gate arrived = new Gate();
    Worker worker =
        new Worker(name) {
          @Override
          public void run() {
            stay(arrived);
          }
        }.start();
    arrived.await();
    return worker;
  }

  @Override
  public void run() {
    Worker reporting = start("reporting");
    Worker silent = start("silent");
    Threads.awaitState(silent.thread(), Thread.State.WAITING);
    Agent.call("choose", reporting.thread(), silent.thread());
    mayReturn.open();
    reporting.join();
    silent.join();
  }
}
