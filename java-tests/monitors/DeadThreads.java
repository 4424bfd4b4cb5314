package monitors;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class DeadThreads implements Scenario {
  @Override
  public void run() {
    Worker worker =
        new Worker("worker") {
          @Override
          public void run() {}
        };
    Agent.call("ask", "unstarted", worker.thread());
    worker.start().join();
    Agent.call("ask", "ended", worker.thread());
  }
}
