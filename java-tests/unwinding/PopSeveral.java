package unwinding;

import cts.Agent;
import cts.Scenario;

final class PopSeveral implements Scenario {
  private static int calls;

  static long first(int i) {
    return second(i, 2L);
  }

  static long second(int i, long j) {
    return third(i += 10, j) + i;
  }

  static synchronized long third(int i, long j) {
    return fourth(i, j);
  }

  static long fourth(int i, long j) {
    Agent.say("fourth has", i, j);
    if (++calls == 1) {
      Agent.call("unwind");
    }
    return j;
  }

  @Override
  public void run() {
    calls = 0;
    Agent.say("returned", first(1), "locked", Thread.holdsLock(PopSeveral.class));
  }
}
