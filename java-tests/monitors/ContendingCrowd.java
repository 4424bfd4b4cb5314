package monitors;

import cts.Agent;
import cts.Origin;
import cts.Scenario;
import java.util.ArrayList;
import java.util.List;

final class ContendingCrowd implements Scenario {
  private final Object lock = Agent.name("lock", new Object());

  @Override
  public void run() throws InterruptedException {
    Scenario contend =
        new Scenario() {
          @Override
          public void run() {
            synchronized (lock) {
              Agent.say("inside");
            }
          }
        };
    List<Thread> crowd = new ArrayList<>();
    synchronized (lock) {
      for (Origin origin : Origin.ofPlatformThreads()) {
        crowd.add(origin.start(origin.name(), contend));
      }
      while ((Integer) Agent.call("contenders") < crowd.size()) {
        Thread.yield();
      }
      Agent.call("releasing");
    }
    for (Thread thread : crowd) {
      thread.join();
    }
  }
}
