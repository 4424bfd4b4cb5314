package methods;

import cts.Agent;
import cts.Scenario;

final class ExceptionalExits implements Scenario {
  static final class Unbuildable {
    Unbuildable() {
      Thrower.fail();
    }
  }

  static long divide(long divisor) {
    return 1 / divisor;
  }

  static synchronized double locked() {
    return divide(0);
  }

  static Object cleanUp() {
    try {
      return locked();
    } finally {
      Thrower.answer();
    }
  }

  static int catchOwn(int[] absent) {
    try {
      return absent[0];
    } catch (NullPointerException expected) {
      return -1;
    }
  }

  static int catchAll() {
    try {
      cleanUp();
    } catch (ArithmeticException expected) {
      Agent.say("caught");
    }
    try {
      return new Unbuildable().hashCode();
    } catch (IllegalStateException expected) {
      return 5;
    }
  }

  @Override
  public void run() {
    catchAll();
    catchOwn(null);
  }
}
