package monitors;

import cts.Agent;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

final class RawExclusion implements Scenario {
  private final RawMonitor monitor = new RawMonitor("counter");
  private final Semaphore ready = new Semaphore(0);
  private volatile int count;

  private void countUp() {
    ready.release();
    for (int turn = 0; turn < 2000; turn++) {
      monitor.enter();
      int seen = count;
      if (turn % 500 == 0) {
        Thread.yield();
      }
      count = seen + 1;
      monitor.exit();
    }
  }

  @Override
  public void run() throws InterruptedException {
    Scenario counting =
        new Scenario() {
          @Override
          public void run() {
            countUp();
          }
        };
    monitor.enter();
    monitor.enter();
    List<Thread> threads = new ArrayList<>();
    for (Origin origin : Origin.ofPlatformThreads()) {
      threads.add(origin.start("counter", counting));
    }
    ready.acquire(threads.size());
    monitor.exit();
    // Threads that are blocked at a raw monitor must not hold up the VM.
    System.gc();
    ThreadControl.letOthersRun();
    Agent.say("before the last exit", count);
    monitor.exit();
    for (Thread thread : threads) {
      thread.join();
    }
    Agent.say("at the end", count);
  }
}
