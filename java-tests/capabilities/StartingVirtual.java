package capabilities;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class StartingVirtual implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Thread thread =
        Threads.virtual(
            "light",
            new Runnable() {
              @Override
              public void run() {
                Agent.say("running");
              }
            });
    thread.start();
    thread.join();
  }
}
