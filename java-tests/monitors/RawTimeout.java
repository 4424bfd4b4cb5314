package monitors;

import cts.Agent;
import cts.Scenario;

final class RawTimeout implements Scenario {
  @Override
  public void run() {
    RawMonitor monitor = new RawMonitor("shared");
    RawWaiter.start("hasty", monitor, 1).join();
    RawWaiter patient = RawWaiter.start("patient", monitor, 0);
    RawWaiter.start("hasty", monitor, 2).join();
    monitor.enter();
    Agent.say("awake without a notification:", RawWaiter.countAwake(patient));
    monitor.wakeOne();
    monitor.exit();
    patient.join();
  }
}
