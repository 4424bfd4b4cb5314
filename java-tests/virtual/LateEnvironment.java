package virtual;

import cts.Agent;
import cts.Busy;
import cts.Scenario;

final class LateEnvironment implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Busy[] older = Virtual.beforeAnyEnvironment();
    Agent.call("arrive");
    for (Busy busy : older) {
      busy.finish();
    }
  }
}
