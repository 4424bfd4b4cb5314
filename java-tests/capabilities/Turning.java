package capabilities;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

/** Keeps a worker counting. */
final class Turning implements Scenario {
  private static volatile long turns;
  private volatile boolean released;

  static long turns() {
    return turns;
  }

  @Override
  public void run() {
    Worker counter =
        new Worker("counter") {
          @Override
          public void run() {
            while (!released) {
              turns++;
              Thread.yield();
            }
            Agent.say("resumed");
          }
        }.start();
    while (turns == 0) {
      Thread.yield();
    }
    Agent.call("turning", counter.thread());
    released = true;
    counter.join();
  }
}
