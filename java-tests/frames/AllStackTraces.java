package frames;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class AllStackTraces implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Waiters waiters = new Waiters();
    Thread ended = Threads.platform("ended", null);
    ended.start();
    ended.join();
    Agent.call("list", Threads.platform("agent", null), Threads.platform("unstarted", null));
    waiters.release();
  }
}
