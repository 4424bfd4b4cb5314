package methods;

import cts.Agent;
import cts.Scenario;

final class NativeExceptions implements Scenario {
  static native int raise();

  static synchronized native void pass();

  @Override
  public void run() {
    try {
      raise();
    } catch (Error expected) {
      Agent.say("caught");
    }
    try {
      pass();
    } catch (IllegalStateException expected) {
      Agent.say("caught");
    }
  }
}
