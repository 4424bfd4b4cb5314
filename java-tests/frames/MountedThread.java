package frames;

import cts.Agent;
import cts.Origin;
import cts.Scenario;

final class MountedThread implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() {
            Agent.call("list");
          }
        };
    Origin.VIRTUAL.start("mounted", body).join();
  }
}
