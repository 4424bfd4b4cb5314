package errors;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class InvalidReturnObject implements Scenario {
  private volatile boolean spinning;
  private volatile boolean released;

  Object spin() {
    while (!released) {
      spinning = true;
    }
    return "returned by itself";
  }

  @Override
  public void run() {
    Worker spinner =
        new Worker("spinner") {
          @Override
          public void run() {
            Agent.say(spin());
          }
        }.start();
    while (!spinning) {
      Thread.yield();
    }
    Agent.call("spinning", spinner.thread());
    released = true;
    spinner.join();
  }
}
