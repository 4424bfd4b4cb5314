package threads;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import java.util.ArrayList;
import java.util.List;

final class GroupChildren implements Scenario {
  private final List<Object> kept = new ArrayList<>();

  private ThreadGroup group(ThreadGroup parent, String name) {
    ThreadGroup group = Agent.name(name, new ThreadGroup(parent, name));
    kept.add(group);
    return group;
  }

  @Override
  public void run() throws InterruptedException {
    ThreadGroup top = group(Thread.currentThread().getThreadGroup(), "top");
    Agent.call("list", top);

    Gate mayEnd = new Gate();
    Gate briefMayEnd = new Gate();
    ThreadGroup left = group(top, "left");
    ThreadGroup right = group(top, "right");
    group(right, "deep");
    Thread brief = new Member(top, "brief", briefMayEnd).started();
    new Member(top, "lasting", mayEnd).started();
    Member daemon = new Member(left, "daemon", mayEnd);
    daemon.setDaemon(true);
    daemon.start();
    kept.add(new Member(top, "unstarted", mayEnd));
    Agent.call("list", top);
    Agent.call("list", left);
    Agent.call("list", right);

    briefMayEnd.open();
    brief.join();
    Agent.call("attach", top);
    System.gc();
    Agent.call("list", top, kept);
    mayEnd.open();
  }
}
