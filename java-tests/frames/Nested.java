package frames;

import cts.Agent;
import cts.Scenario;

/** Five frames of different kinds, none of them native. */
final class Nested implements Scenario {
  static final class Built {
    Built(Nested nested) {
      nested.locked();
    }
  }

  static void top() {
    Agent.call("look");
  }

  static long wide() {
    top();
    return 1;
  }

  synchronized void locked() {
    wide();
  }

  Object bottom() {
    return new Built(this);
  }

  @Override
  public void run() {
    bottom();
  }
}
