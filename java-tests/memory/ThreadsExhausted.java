package memory;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class ThreadsExhausted implements Scenario {
  /** More than any address space holds, so that trying costs the machine nothing. */
  private static final long STACK_SIZE = 1L << 60;

  @Override
  public void run() {
    try {
      new Thread(null, null, Threads.ownName("huge"), STACK_SIZE).start();
      Agent.say("started");
    } catch (OutOfMemoryError expected) {
      Agent.say("caught");
    }
  }
}
