package virtual;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Loader;
import cts.Origin;
import cts.Scenario;

final class Info implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Thread.currentThread().setPriority(3);
    Thread.currentThread().setContextClassLoader(Agent.name("inherited", new Loader()));
    Thread unstarted = Origin.VIRTUAL.unstarted("unstarted", null);
    Agent.name("Java's group", unstarted.getThreadGroup());
    Agent.call("describe", unstarted);
    unstarted.setName("");
    Agent.call("describe", unstarted);

    for (Activity activity : new Activity[] {Activity.PARKED, Activity.IN_NATIVE}) {
      Busy busy = Virtual.busy(activity, "busy");
      Thread thread = busy.thread();
      Agent.call("describe", thread);
      thread.setPriority(Thread.MAX_PRIORITY);
      thread.setName(activity.name());
      thread.setContextClassLoader(null);
      Agent.call("describe", thread);
      busy.finish();
      Agent.call("describe", thread);
    }
  }
}
