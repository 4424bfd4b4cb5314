package threads;

import cts.Agent;
import cts.Origin;
import cts.Scenario;

final class CurrentThread implements Scenario {
  @Override
  public void run() throws Throwable {
    Scenario look =
        new Scenario() {
          @Override
          public void run() {
            Agent.call("look", Thread.currentThread());
          }
        };
    for (Origin origin : new Origin[] {Origin.WORKER, Origin.ATTACHED, Origin.AGENT}) {
      origin.start(origin.name(), look).join();
    }
  }
}
