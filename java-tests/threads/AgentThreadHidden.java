package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import java.util.Arrays;

final class AgentThreadHidden implements Scenario {
  @Override
  public void run() throws InterruptedException {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    Busy agent = new Busy(Activity.WAITING).start(Origin.AGENT, "agent");
    Agent.call("list", group);

    Thread[] members = new Thread[1000];
    group.enumerate(members);
    Agent.say("in enumerate", Arrays.asList(members).contains(agent.thread()));
    Agent.say("in getAllStackTraces", Thread.getAllStackTraces().containsKey(agent.thread()));
    agent.finish();
  }
}
