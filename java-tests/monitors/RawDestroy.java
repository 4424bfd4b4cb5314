package monitors;

import cts.Agent;
import cts.Scenario;

final class RawDestroy implements Scenario {
  @Override
  public void run() {
    RawMonitor bystander = new RawMonitor("monitor");
    bystander.enter();
    for (int entries = 0; entries <= 3; entries++) {
      RawMonitor monitor = new RawMonitor("monitor");
      Agent.say("a new monitor has", monitor.exitFully(), "entries");
      for (int entry = 0; entry < entries; entry++) {
        monitor.enter();
      }
      monitor.destroy();
    }
    Agent.say("the bystander has", bystander.exitFully());
  }
}
