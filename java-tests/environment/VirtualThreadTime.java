package environment;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class VirtualThreadTime implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Thread thread =
        Threads.virtual(
            "light",
            new Runnable() {
              @Override
              public void run() {
                Agent.call("time", Thread.currentThread());
              }
            });
    thread.start();
    thread.join();
  }
}
