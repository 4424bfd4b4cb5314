package suspension;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class ListSizes implements Scenario {
  private final Gate mayEnd = new Gate();

  @Override
  public void run() {
    Object[] threads = new Object[260];
    for (int index = 0; index < threads.length; index++) {
      threads[index] =
          new Worker("member") {
            @Override
            public void run() {
              mayEnd.await();
            }
          }.start().thread();
    }
    Agent.call("long", threads);
    Agent.call("twice", threads[0]);
    Agent.call("short", threads[0], threads[1]);
    mayEnd.open();
  }
}
