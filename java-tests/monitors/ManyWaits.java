package monitors;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class ManyWaits implements Scenario {
  private static final int TURNS = 1200;

  private final Object lock = Agent.name("lock", new Object());
  private int turn;
  private int waits;

  private void takeTurns(int parity) throws InterruptedException {
    synchronized (lock) {
      while (turn < TURNS) {
        if (turn % 2 == parity) {
          turn++;
          lock.notify();
        } else {
          waits++;
          lock.wait();
        }
      }
    }
  }

  @Override
  public void run() throws InterruptedException {
    Worker partner =
        new Worker("partner") {
          @Override
          public void run() throws InterruptedException {
            takeTurns(1);
          }
        }.start();
    takeTurns(0);
    partner.join();
    Agent.call("waits", waits);
  }
}
