package threads;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class ManyEvents implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Thread[] threads = new Thread[300];
    for (int index = 0; index < threads.length; index++) {
      threads[index] = Threads.platform("brief", null);
      threads[index].start();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    Agent.call("count");
    // Attaching is much the cheapest way to make a thread.
    Agent.call("attach", 5000);
    Agent.call("count");
  }
}
