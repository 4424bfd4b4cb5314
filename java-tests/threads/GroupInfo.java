package threads;

import cts.Agent;
import cts.Scenario;

final class GroupInfo implements Scenario {
  // By reflection, because newer compilers warn of the method.
  private static void setDaemon(ThreadGroup group) throws ReflectiveOperationException {
    ThreadGroup.class.getMethod("setDaemon", boolean.class).invoke(group, true);
  }

  @Override
  public void run() throws ReflectiveOperationException {
    Agent.name("main's group", Thread.currentThread().getThreadGroup());
    ThreadGroup outer = Agent.name("outer", new ThreadGroup("outer"));
    ThreadGroup inner = new ThreadGroup(outer, "inner") {};
    Agent.call("describe", outer);
    Agent.call("describe", inner);

    outer.setMaxPriority(7);
    Agent.call("describe", inner);
    inner.setMaxPriority(Thread.MIN_PRIORITY);
    setDaemon(inner);
    System.gc();
    Agent.call("describe", inner);
    Agent.call("describe", outer);
  }
}
