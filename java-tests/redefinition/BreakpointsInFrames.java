package redefinition;

import cts.Agent;
import cts.Scenario;

final class BreakpointsInFrames implements Scenario {
  static final class A {
    static int changed() {
      equivalent();
      return 1;
    }

    static void equivalent() {
      interrupt();
    }
  }

  static final class B {
    static int changed() {
      equivalent();
      return 2;
    }

    static void equivalent() {
      interrupt();
    }
  }

  private static char next;
  private static boolean setsAgain;

  static void interrupt() {
    if (next != 0) {
      Change.to(A.class, next);
      next = 0;
      if (setsAgain) {
        Agent.call("set", A.class);
      }
    }
  }

  @Override
  public void run() {
    Agent.say("without breakpoints", A.changed());
    Agent.call("set", A.class);
    next = 'B';
    Agent.say("set before the change", A.changed());
    next = 'A';
    setsAgain = true;
    Agent.say("set after the change", A.changed());
    Agent.say("in new frames", A.changed());
  }
}
