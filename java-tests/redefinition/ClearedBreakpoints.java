package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class ClearedBreakpoints implements Scenario {
  static class A {
    static int changed() {
      return 1;
    }

    static void unchanged() {}
  }

  static class B {
    static int changed() {
      return 2;
    }

    static void unchanged() {}
  }

  static final class Derived extends A {
    static void apart() {}
  }

  private static void callEach(String title) {
    Agent.say(title);
    A.unchanged();
    Derived.apart();
    Agent.say("result", A.changed());
  }

  private static void setBoth() {
    Agent.call("set", A.class, "changed");
    Agent.call("set", A.class, "unchanged");
  }

  @Override
  public void run() {
    Derived.apart();
    setBoth();
    Agent.call("set", Derived.class, "apart");
    byte[] classFile = Versions.of(A.class, 'B');
    Change.attempt(A.class, classFile, int.class, classFile);
    callEach("after a change that failed");
    Change.to(A.class, classFile);
    callEach("after the change");
    Agent.call("clear", A.class, "changed");
    Agent.call("clear", A.class, "unchanged");
    Agent.call("clear", Derived.class, "apart");
    setBoth();
    callEach("set again");
    Change.to(A.class, classFile);
    callEach("after a change to the same version");
  }
}
