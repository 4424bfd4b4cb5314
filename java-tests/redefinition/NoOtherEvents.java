package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class NoOtherEvents implements Scenario {
  static final class A {
    static String state = "initialized";

    static native void unbound();

    static String version() {
      return state;
    }
  }

  static final class B {
    static String state = "initialized again";

    static native void unbound();

    static String version() {
      return Plain.B.version();
    }
  }

  @Override
  public void run() {
    Agent.say("version", A.version());
    Agent.call("install and listen", A.class, Versions.of(A.class, 'B'));
    Agent.say("version", A.version(), A.state);
  }
}
