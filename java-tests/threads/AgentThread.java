package threads;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class AgentThread implements Scenario {
  @Override
  public void run() throws InterruptedException {
    int aliveAtOnce = 0;
    for (int priority = Thread.MIN_PRIORITY; priority <= Thread.MAX_PRIORITY; priority++) {
      Thread thread = Threads.platform("agent", new Says());
      Agent.call("start", thread, priority);
      aliveAtOnce += thread.isAlive() ? 1 : 0;
      Agent.call("end");
      thread.join();
    }
    Agent.say(aliveAtOnce, "were alive when the call returned");
  }
}
