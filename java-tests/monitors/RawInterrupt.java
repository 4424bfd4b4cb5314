package monitors;

import cts.Agent;
import cts.Scenario;

final class RawInterrupt implements Scenario {
  @Override
  public void run() {
    RawMonitor monitor = new RawMonitor("shared");
    RawWaiter bystander = RawWaiter.start("bystander", monitor, 0);
    for (long millis : new long[] {0, 86_400_000}) {
      RawWaiter waiter = RawWaiter.start("waiter", monitor, millis);
      waiter.thread().interrupt();
      waiter.join();
    }
    // Entering does not heed an interrupt, and leaves it pending.
    Thread.currentThread().interrupt();
    monitor.enter();
    monitor.await(0);
    Thread.interrupted();
    monitor.wakeOne();
    Agent.say("the owner with", monitor.exitFully(), "entry");
    bystander.join();
  }
}
