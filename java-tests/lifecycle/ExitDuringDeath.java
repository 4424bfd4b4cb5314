package lifecycle;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class ExitDuringDeath implements Scenario {
  @Override
  public void run() {
    Runnable halt =
        new Runnable() {
          @Override
          public void run() {
            Agent.call("await death");
            Runtime.getRuntime().halt(0);
          }
        };
    Thread daemon = Threads.platform("daemon", halt);
    daemon.setDaemon(true);
    daemon.start();
  }
}
