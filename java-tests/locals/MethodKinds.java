package locals;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

/** Each kind of method has its variables read and then set. Each type comes first in one of them. */
public final class MethodKinds implements Scenario {
  interface WithCode {
    default void inherited(int i, long j, float f, double d, Object l) {
      change();
      report(i, j, f, d, l);
    }

    static void longFirst(long j, int i, float f, double d, Object l) {
      change();
      report(i, j, f, d, l);
    }
  }

  /** Has a loader of its own, so it reaches only what is public. */
  static final class Initialized {
    static {
      float f = 3;
      int i = 1;
      long j = 2;
      double d = 4;
      Object l = "five";
      change();
      report(i, j, f, d, l);
    }
  }

  static final class Built implements WithCode {
    Built(int i, long j, float f, double d, Object l) {
      change();
      report(i, j, f, d, l);
    }
  }

  MethodKinds() {}

  public static void change() {
    int caller = 1;
    Agent.call("read");
    Agent.call("write", caller, "i", -1, "j", -2L, "f", -3f, "d", -4.0, "l", "six");
  }

  public static void report(int i, long j, float f, double d, Object l) {
    Agent.say("Java sees", i, j, f, d, l);
  }

  private static synchronized void doubleFirst(double d, int i, long j, float f, Object l) {
    change();
    report(i, j, f, d, l);
  }

  static void objectFirst(Object l, int i, long j, float f, double d, int... rest) {
    change();
    report(i, j, f, d, l);
  }

  static void intFirst(int i, long j, float f, double d, Object l) {
    change();
    report(i, j, f, d, l);
  }

  @Override
  public void run() throws ClassNotFoundException {
    new Built(1, 2, 3, 4, "five").inherited(1, 2, 3, 4, "five");
    WithCode.longFirst(2, 1, 3, 4, "five");
    Loader loader = new Loader();
    Class.forName(loader.define("locals.MethodKinds$Initialized").getName(), true, loader);
    doubleFirst(4, 1, 2, 3, "five");
    objectFirst("five", 1, 2, 3, 4);
    intFirst(1, 2, 3, 4, "five");
  }
}
