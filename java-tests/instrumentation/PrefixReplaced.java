package instrumentation;

import cts.Agent;
import cts.Scenario;

final class PrefixReplaced implements Scenario {
  static native void a_work();

  static native void b_work();

  static native void é_work();

  static void work() {}

  private static boolean links(int method) {
    try {
      if (method == 0) {
        a_work();
      } else if (method == 1) {
        b_work();
      } else {
        é_work();
      }
      return true;
    } catch (UnsatisfiedLinkError unlinked) {
      return false;
    }
  }

  static void tryEach() {
    Agent.say("a_", links(0), "b_", links(1), "accented", links(2));
  }

  @Override
  public void run() {
    Agent.call("try prefixes");
  }
}
