package monitors;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class RawEnteredOnLoad implements Scenario {
  @Override
  public void run() {
    new Worker("stranger") {
      @Override
      public void run() {
        Agent.call("exit");
      }
    }.start().join();
    Agent.call("exit");
  }
}
