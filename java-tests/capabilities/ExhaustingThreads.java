package capabilities;

import cts.Agent;
import cts.Scenario;

final class ExhaustingThreads implements Scenario {
  /** More than any address space, so that the request fails without using anything up. */
  private static final long STACK_SIZE = 1L << 60;

  @Override
  public void run() {
    try {
      new Thread(null, null, "too large", STACK_SIZE).start();
      Agent.unsupported("the JVM ignores a thread's stack size");
    } catch (OutOfMemoryError refused) {
      Agent.say("caught", refused);
    }
  }
}
