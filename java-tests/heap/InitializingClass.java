package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class InitializingClass implements Scenario {
  static final class Slow {
    static int early = 1;
    static Object content = label("content", new Object());

    static {
      Agent.call("walk", label("start", Slow.class));
    }

    static long late = 2;
  }

  @Override
  public void run() {
    new Slow();
  }
}
