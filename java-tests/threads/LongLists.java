package threads;

import cts.Agent;
import cts.Gate;
import cts.Scenario;

final class LongLists implements Scenario {
  @Override
  public void run() {
    Gate mayEnd = new Gate();
    ThreadGroup parent = new ThreadGroup("parent");
    Thread[] threads = new Thread[260];
    for (int index = 0; index < threads.length; index++) {
      threads[index] = new Member(parent, "member", mayEnd).started();
    }
    ThreadGroup[] groups = new ThreadGroup[270];
    for (int index = 0; index < groups.length; index++) {
      groups[index] = new ThreadGroup(parent, "child");
    }
    Agent.call("count", parent, threads, groups);
    mayEnd.open();
  }
}
