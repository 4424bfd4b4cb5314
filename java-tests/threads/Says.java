package threads;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

/** A thread's body that writes one line. */
final class Says implements Runnable, Scenario {
  @Override
  public void run() {
    Agent.say("running");
  }

  static void runToEnd(Thread thread) throws InterruptedException {
    thread.start();
    thread.join();
  }

  static Thread runToEnd(String name) throws InterruptedException {
    Thread thread = Threads.platform(name, new Says());
    runToEnd(thread);
    return thread;
  }
}
