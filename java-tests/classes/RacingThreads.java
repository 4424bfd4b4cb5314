package classes;

import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class RacingThreads implements Scenario {
  private final Crowd crowd = new Crowd();
  private final Gate mayGo = new Gate();

  private Worker start(String name) {
    return new Worker(name) {
      @Override
      public void run() throws ClassNotFoundException {
        mayGo.await();
        crowd.members(1100);
      }
    }.start();
  }

  @Override
  public void run() {
    Worker[] racers = {start("first"), start("second"), start("third")};
    mayGo.open();
    for (Worker racer : racers) {
      racer.join();
    }
  }
}
