package monitors;

import cts.Agent;
import cts.Scenario;
import cts.ThreadControl;
import cts.Worker;

final class RawIsNotJava implements Scenario {
  private volatile boolean isEntering;

  @Override
  public void run() {
    RawMonitor monitor = new RawMonitor("shared");
    RawWaiter waiter = RawWaiter.start("waiter", monitor, 0);
    monitor.enter();
    Worker contender =
        new Worker("contender") {
          @Override
          public void run() {
            isEntering = true;
            monitor.enter();
            monitor.exit();
          }
        }.start();
    while (!isEntering) {
      Thread.yield();
    }
    ThreadControl.letOthersRun();
    Agent.call("ask", "the owner", null);
    Agent.call("ask", "the waiter", waiter.thread());
    Agent.call("ask", "the contender", contender.thread());
    monitor.wakeAll();
    monitor.exit();
    waiter.join();
    contender.join();
  }
}
