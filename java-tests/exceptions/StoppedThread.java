package exceptions;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class StoppedThread implements Scenario {
  private volatile boolean spinning;
  private final Runnable spin = new Runnable() {
    @Override
    public void run() {
      while (true) {
        announce();
      }
    }
  };

  void announce() {
    spinning = true;
  }

  @Override
  public void run() {
    Worker spinner = new Worker("spinner") {
      @Override
      public void run() {
        Handlers.around(spin);
      }
    }.start();
    while (!spinning) {
      Thread.yield();
    }
    Agent.call("stop", spinner.thread(), Agent.name("error", new Error()));
    spinner.join();
  }
}
