package unwinding;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class PopObsolete implements Scenario {
  static final class A {
    static int version(int argument, byte[] next) {
      Agent.say("version A has", argument);
      Agent.call("replace", A.class, next);
      return 1;
    }
  }

  static final class B {
    static int version(int argument, byte[] next) {
      long wide = argument;
      Agent.say("version B has", wide);
      return 2;
    }
  }

  @Override
  public void run() {
    Agent.say("returned", A.version(7, Versions.of(A.class, 'B')));
  }
}
