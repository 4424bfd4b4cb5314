package redefinition;

import cts.Agent;
import cts.Scenario;

final class KeptState implements Scenario {
  static final class A {
    static final int CONSTANT = 1;
    static Object reference = "A's";
    static double fraction = -0.0;
    static byte small = -1;
    long wide = 0x1_0000_0001L;
    char letter = 'a';
    Object owned = "first";

    static {
      Agent.say("A's initializer");
    }

    void report() {
      Agent.say("A has", reference, fraction, small, wide, letter, owned);
    }
  }

  static final class B {
    static final int CONSTANT = 2;
    static Object reference = "B's";
    static double fraction = 2;
    static byte small = 2;
    long wide = 2;
    char letter = 'b';
    Object owned = "second";

    static {
      Agent.say("B's initializer");
    }

    void report() {
      Agent.say("B has", reference, fraction, small, wide, letter, owned);
    }
  }

  static final class SelfChangingA {
    static int step = 1;

    static {
      Change.to(SelfChangingA.class, 'B');
      step += 10;
    }

    static int step() {
      return step;
    }
  }

  static final class SelfChangingB {
    static int step = 500;

    static int step() {
      return -step;
    }
  }

  private static void changeBeforeInitialization() throws ClassNotFoundException {
    Class<?> copy = Change.copyOf(A.class);
    Change.to(copy, 'B');
    Agent.say("changed before its initialization");
    Class.forName(copy.getName(), true, copy.getClassLoader());
  }

  @Override
  public void run() throws ClassNotFoundException {
    A old = new A();
    int hash = System.identityHashCode(A.class);
    Agent.call("look up", A.class);
    old.report();
    Change.to(A.class, 'B');
    old.report();
    new A().report();
    Agent.say("by ID", Agent.call("read by ID", old), Agent.call("read constant", A.class));
    Agent.say("same class", old.getClass() == A.class, hash == System.identityHashCode(A.class));
    changeBeforeInitialization();
    Agent.say("changed during its initialization", SelfChangingA.step());
  }
}
