package frames;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

/** Two threads that hand a turn back and forth, so that at most one is ever in withTurn. */
final class Simultaneous implements Scenario {
  private volatile int turn;
  private volatile boolean sampled;

  static void withTurn() {
    Thread.yield();
  }

  private Worker player(int side) {
    return new Worker("player") {
      @Override
      public void run() {
        while (!sampled) {
          if (turn == side) {
            withTurn();
            turn = 1 - side;
          } else {
            Thread.yield();
          }
        }
      }
    }.start();
  }

  @Override
  public void run() {
    Worker first = player(0);
    Worker second = player(1);
    Agent.call("sample", first.thread(), second.thread());
    sampled = true;
    first.join();
    second.join();
  }
}
