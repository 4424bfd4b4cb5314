package threads;

import cts.Agent;
import cts.Scenario;

final class TopGroups implements Scenario {
  @Override
  public void run() {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) {
      root = root.getParent();
    }
    Agent.call("list", root, new ThreadGroup(root, "below the root"));
  }
}
