package threads;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class EndPerThread implements Scenario {
  private final Gate mayEnd = new Gate();

  private Worker start(String name) {
    return new Worker(name) {
      @Override
      public void run() {
        mayEnd.await();
        Agent.say("returning");
      }
    }.start();
  }

  @Override
  public void run() {
    Worker chosen = start("chosen");
    Worker other = start("other");
    Agent.call("enable", chosen.thread());
    mayEnd.open();
    chosen.join();
    other.join();
  }
}
