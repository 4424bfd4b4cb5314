package frames;

import cts.Agent;
import cts.Scenario;

/** Frames of each kind of method and each kind of return, none of them native. */
final class Nested implements Scenario {
  interface WithDefault {
    default int inherited(Nested nested) {
      nested.fraction();
      return 1;
    }
  }

  static final class Inheriting implements WithDefault {}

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

  private Object build() {
    return new Built(this);
  }

  float fraction(int... unused) {
    build();
    return 1;
  }

  double bottom(WithDefault next) {
    return next.inherited(this);
  }

  @Override
  public void run() {
    bottom(new Inheriting());
  }
}
