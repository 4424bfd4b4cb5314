package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;
import cts.Threads;
import cts.Worker;

final class MainAndExit implements Scenario {
  @Override
  public void run() {
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(Threads.platform("hook", new Says()));
    new Busy(Activity.WAITING).start(Origin.AGENT, "daemon");
    new Worker("heir") {
      @Override
      public void run() throws InterruptedException {
        main.join();
        Agent.say("main is", ThreadControl.state(main));
      }
    }.start();
    Agent.say("returning");
  }
}
