package locals;

import cts.Agent;
import cts.Worker;

/** A worker that loops, without a call, for long enough to be compiled as it runs. */
final class Spinner extends Worker {
  private static volatile long turns;
  private static volatile boolean stopped;
  private static volatile Object garbage;

  private Spinner() {
    super("busy");
  }

  static Spinner startAndWarm() {
    Spinner busy = new Spinner();
    busy.start();
    while (turns < 300_000) {
      Thread.yield();
    }
    return busy;
  }

  static void spin(int i, long j, float f, double d, Object l) {
    while (!stopped) {
      // Some interpreters let a thread be suspended only where it calls or allocates.
      if (++turns % 4096 == 0) {
        garbage = new int[0];
      }
    }
    Agent.say("Java sees", i, j, f, d, l);
  }

  void stop() {
    stopped = true;
    join();
  }

  @Override
  public void run() {
    spin(1, 2, 3, 4, "five");
  }
}
