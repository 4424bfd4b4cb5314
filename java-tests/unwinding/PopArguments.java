package unwinding;

import cts.Agent;
import cts.Scenario;

/** Each method changes some arguments, and has its frame popped the first time that it runs. */
final class PopArguments implements Scenario {
  interface Callee {
    double byInterface(long j, Object l);

    default void byDefault(int i) {
      Agent.say("default of", this, i++);
      if (isFirst()) {
        Agent.call("unwind");
      }
    }
  }

  static class Base {
    void bySuper(int i) {
      Agent.say("super of", this, i++);
      if (isFirst()) {
        Agent.call("unwind");
      }
    }
  }

  static final class Derived extends Base implements Callee {
    Derived(int i) {
      Agent.say("constructor", i++);
      if (isFirst()) {
        Agent.name("receiver", this);
        Agent.call("unwind");
      }
    }

    @Override
    void bySuper(int i) {
      super.bySuper(i);
    }

    @Override
    public double byInterface(long j, Object l) {
      Agent.say("interface of", this, j++, l);
      if (isFirst()) {
        Agent.call("unwind");
      }
      return 0.5;
    }

    Object byVirtual(float f, double d, int[] array, Object l) {
      Agent.say("virtual of", this, f++, d++, array, l);
      array = null;
      l = new String("changed");
      if (isFirst()) {
        Agent.call("unwind");
      }
      return "result";
    }
  }

  private static boolean repeating;

  static boolean isFirst() {
    repeating = !repeating;
    return repeating;
  }

  static long byStatic(boolean z, byte b, char c, short s, int i, long j) {
    Agent.say("static", z, b--, c++, s--, i--, j++);
    z = !z;
    if (isFirst()) {
      Agent.call("unwind");
    }
    return 1;
  }

  private void withoutArguments() {
    Agent.say("private");
    if (isFirst()) {
      Agent.call("unwind");
    }
  }

  @Override
  public void run() {
    repeating = false;
    long waiting = 1L << 40;
    Agent.say("sum", waiting + byStatic(false, (byte) -1, 'A', (short) -2, -3, 0xffff_ffffL));
    withoutArguments();
    Derived derived = new Derived(1);
    Agent.say("returned", derived.byVirtual(0.5f, -0.25, new int[0], "given"));
    Callee callee = derived;
    Agent.say("sum", 2 + callee.byInterface(-1, null));
    callee.byDefault(3);
    derived.bySuper(5);
  }
}
