package methods;

import cts.Agent;
import cts.Scenario;

final class ClassInitializers implements Scenario {
  static class Base {
    static int value = 1;
  }

  static final class ByCall extends Base {
    static int own = 1;

    static int call() {
      return 2;
    }
  }

  interface ByRead {
    int[] VALUES = {};
  }

  static final class Failing {
    static int value = ByRead.VALUES[0];
  }

  @Override
  public void run() {
    ByCall.call();
    try {
      Failing.value++;
    } catch (ExceptionInInitializerError expected) {
      Agent.say("caught");
    }
  }
}
