package suspension;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class TightLoop implements Scenario {
  private static volatile long turns;
  private static volatile boolean finished;

  private final Gate hasStarted = new Gate();

  @Override
  public void run() {
    Worker looper =
        new Worker("looper") {
          @Override
          public void run() {
            hasStarted.open();
            Agent.call("wait for the start");
            loop();
          }
        }.start();
    hasStarted.await();
    Agent.call("suspend in the loop", looper.thread());
    finished = true;
    looper.join();
  }

  static void loop() {
    while (!finished) {
      turns++;
    }
  }
}
