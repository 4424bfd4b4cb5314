package virtual;

import cts.Agent;
import cts.Origin;
import cts.Scenario;

final class NoAgentThread implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() {
            Agent.say("Java body");
          }
        };
    Thread thread = Origin.VIRTUAL.unstarted("refused", body);
    Agent.call("run", thread);
    thread.start();
    thread.join();
  }
}
