package threads;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class StartBeforeRun implements Scenario {
  private static final class Subclass extends Thread {
    @Override
    public void run() {
      Agent.say("running");
    }
  }

  private final Thread thread = new Subclass();

  @Override
  public void run() throws InterruptedException {
    thread.setName(Threads.ownName("subclass"));
    Says.runToEnd(thread);
  }
}
