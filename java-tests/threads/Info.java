package threads;

import cts.Agent;
import cts.Gate;
import cts.Loader;
import cts.Scenario;
import cts.Threads;

final class Info implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Gate mayEnd = new Gate();
    ThreadGroup group = Agent.name("group", new ThreadGroup("group"));
    Thread thread =
        new Thread(group, Threads.ownName("subject")) {
          @Override
          public void run() {
            mayEnd.await();
          }
        };
    thread.setContextClassLoader(Agent.name("loader", new Loader()));
    thread.setPriority(3);
    Agent.call("describe", thread);

    thread.setDaemon(true);
    thread.start();
    Agent.call("describe", thread);

    StringBuilder priorities = new StringBuilder("priorities");
    for (int priority = Thread.MIN_PRIORITY; priority <= Thread.MAX_PRIORITY; priority++) {
      thread.setPriority(priority);
      priorities.append(' ').append(Agent.call("priority", thread));
    }
    Agent.say(priorities.toString());

    thread.setName(Threads.ownName("renamed"));
    thread.setContextClassLoader(null);
    System.gc();
    Agent.call("describe", thread);

    Agent.call("attach", group);
    mayEnd.open();
    thread.join();
    Agent.call("describe", thread);
  }
}
