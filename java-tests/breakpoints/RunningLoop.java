package breakpoints;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class RunningLoop implements Scenario {
  private static final int SPINS_TO_GET_HOT = 1_000_000;

  @Override
  public void run() {
    Code.spinning = true;
    Worker spinner = new Worker("spinner") {
      @Override
      public void run() {
        Code.spin();
      }
    }.start();
    while (Integer.compareUnsigned(Code.spins, SPINS_TO_GET_HOT) < 0) {
      Thread.yield();
    }
    Agent.call("set", "Code.spin", 17);
    Agent.call("set", "Code.spin", 4);
    spinner.join();
  }
}
