package instrumentation;

import cts.Agent;
import cts.Scenario;

final class PrefixAsFallback implements Scenario {
  static void both() {}

  static native void oneboth();

  static native void twin();

  static native void onetwin();

  static void gap() {}

  static native void twoonegap();

  @Override
  public void run() {
    oneboth();
    Agent.call("register", "twin");
    twin();
    try {
      onetwin();
    } catch (UnsatisfiedLinkError unlinked) {
      Agent.say("onetwin is not linked");
    }
    Agent.call("register", "gap");
  }
}
