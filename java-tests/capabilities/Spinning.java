package capabilities;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

/** Keeps a worker in a method that calls no other, so that its top frame is known. */
final class Spinning implements Scenario {
  private static volatile boolean spinning;
  private static volatile boolean released;
  private static int calls;

  static int spin() {
    calls++;
    while (!released) {
      spinning = true;
    }
    return 1;
  }

  @Override
  public void run() {
    Worker spinner =
        new Worker("spinner") {
          @Override
          public void run() {
            Agent.say("returned", spin(), "from call", calls);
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
