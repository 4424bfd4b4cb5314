package frames;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class MountedThread implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Runnable body =
        new Runnable() {
          @Override
          public void run() {
            Agent.call("list");
          }
        };
    Thread mounted = Threads.virtual("mounted", body);
    mounted.start();
    mounted.join();
  }
}
