package monitors;

import cts.Agent;
import cts.Scenario;
import cts.ThreadControl;

final class RawNotification implements Scenario {
  private final RawMonitor monitor = new RawMonitor("shared");
  private final RawWaiter[] waiters = new RawWaiter[4];

  private void sayAwake(String heading) {
    // A collection gives the waiters time, and they must not hold it up.
    System.gc();
    ThreadControl.letOthersRun();
    Agent.say(heading, RawWaiter.countAwake(waiters));
  }

  @Override
  public void run() {
    RawMonitor other = new RawMonitor("other");
    monitor.enter();
    monitor.wakeOne();
    monitor.wakeAll();
    monitor.exit();
    long[] timeouts = {0, 86_400_000, (1L << 32) + 1, Long.MAX_VALUE};
    for (int index = 0; index < waiters.length; index++) {
      waiters[index] = RawWaiter.start("waiter", monitor, timeouts[index]);
    }
    other.enter();
    other.wakeAll();
    other.exit();
    sayAwake("awake after notifications that came early or elsewhere:");

    monitor.enter();
    monitor.wakeOne();
    sayAwake("awake while the notifier is the owner:");
    monitor.exit();
    while (RawWaiter.countAwake(waiters) == 0) {
      Thread.yield();
    }
    // A thread that was woken in error gets the monitor whenever this one lets go of it.
    monitor.enter();
    for (int turn = 0; turn < 2 * waiters.length; turn++) {
      monitor.await(1);
    }
    monitor.exit();
    sayAwake("awake after one notification:");

    monitor.enter();
    monitor.wakeAll();
    monitor.exit();
    for (RawWaiter waiter : waiters) {
      waiter.join();
    }
  }
}
