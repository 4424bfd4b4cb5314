package locals;

import cts.Agent;
import cts.Scenario;

final class UnescapedObject implements Scenario {
  private static final Object[] NO_ARGUMENTS = {};
  private static int seen;

  static final class Counter {
    int count = 7;

    void pause() {
      Agent.call("change", NO_ARGUMENTS);
    }
  }

  /** A compiler need not allocate the counter, which never leaves the method. */
  static int count() {
    Counter counter = new Counter();
    Counter alias = counter;
    counter.pause();
    return alias.count;
  }

  @Override
  public void run() {
    seen = count();
    Agent.say("Java sees", seen);
  }
}
