package codemaps;

import cts.Agent;
import cts.Scenario;

final class UnescapedLocal implements Scenario {
  private static final Object[] CLASS = {Counter.class};

  private int runs;

  static final class Counter {
    int count = 7;
  }

  /** A compiler need not allocate the counter, which never leaves the method. */
  static int count() {
    Counter counter = new Counter();
    Agent.call("count", CLASS);
    return counter.count;
  }

  @Override
  public void run() {
    count();
    // Gives the compiler its turn on a busy machine.
    if (++runs % 250 == 0) {
      Thread.yield();
    }
  }
}
