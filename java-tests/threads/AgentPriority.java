package threads;

import cts.Agent;
import cts.Scenario;
import cts.ThreadControl;
import cts.Threads;

final class AgentPriority implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Thread thread = Threads.platform("refused", new Says());
    for (int priority : new int[] {0, 11, -1, 0x105, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
      Agent.say(priority, Agent.call("start", thread, priority), ThreadControl.state(thread));
    }
    Agent.say("priority", thread.getPriority(), "daemon", thread.isDaemon());
    Says.runToEnd(thread);
  }
}
