package exceptions;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

class Uncaught implements Scenario {
  private final Error error = Agent.name("error", new Error());
  final Thread dying = Threads.platform("dying", new Runnable() {
    @Override
    public void run() {
      Handlers.cleanUp(error);
    }
  });

  @Override
  public void run() throws InterruptedException {
    Agent.call("throw on an attached thread", error);
    dying.start();
    dying.join();
  }
}
