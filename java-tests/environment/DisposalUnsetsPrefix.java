package environment;

import cts.Agent;
import cts.Scenario;

final class DisposalUnsetsPrefix implements Scenario {
  static native int wrappedearly();

  static native int wrappedlate();

  static int early() {
    return wrappedearly();
  }

  static int late() {
    return wrappedlate();
  }

  @Override
  public void run() {
    Agent.say("bound to", early());
    Agent.call("dispose");
    try {
      Agent.say("bound to", late());
    } catch (UnsatisfiedLinkError unbound) {
      Agent.say("not bound");
    }
  }
}
