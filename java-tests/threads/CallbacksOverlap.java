package threads;

import cts.Agent;
import cts.Origin;
import cts.Scenario;
import java.util.concurrent.Semaphore;

final class CallbacksOverlap implements Scenario {
  private static final int COUNT = 48;
  private final Semaphore finishedBodies = new Semaphore(0);

  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() {
            finishedBodies.release();
          }
        };
    Thread[] threads = new Thread[COUNT];
    for (int index = 0; index < COUNT; index++) {
      threads[index] = Origin.PLATFORM.start("crowd", body);
    }
    Agent.call("gather", COUNT);
    System.gc();
    Agent.say("all starting, bodies run", finishedBodies.availablePermits());
    Agent.call("let start", COUNT);

    Agent.call("gather", COUNT);
    System.gc();
    Agent.say("all ending, bodies run", finishedBodies.availablePermits());
    Agent.call("let end", COUNT);
    for (Thread thread : threads) {
      thread.join();
    }
  }
}
