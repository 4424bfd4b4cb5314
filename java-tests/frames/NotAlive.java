package frames;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class NotAlive implements Scenario {
  private static Worker idle(String name) {
    return new Worker(name) {
      @Override
      public void run() {}
    };
  }

  @Override
  public void run() {
    Worker ended = idle("ended").start();
    ended.join();
    Agent.call("list", idle("unstarted").thread(), ended.thread());
  }
}
