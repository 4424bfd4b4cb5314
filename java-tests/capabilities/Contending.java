package capabilities;

import cts.Agent;
import cts.Scenario;
import cts.Threads;
import cts.Worker;

final class Contending implements Scenario {
  private final Object lock = Agent.name("lock", new Object());
  private volatile boolean approaching;

  @Override
  public void run() {
    Worker rival =
        new Worker("rival") {
          @Override
          public void run() {
            approaching = true;
            synchronized (lock) {
              approaching = false;
            }
          }
        };
    Thread thread = rival.thread();
    synchronized (lock) {
      thread.start();
      while (!approaching) {
        Thread.yield();
      }
      Threads.awaitState(thread, Thread.State.BLOCKED);
      Agent.call("contended", lock, thread);
    }
    rival.join();
  }
}
