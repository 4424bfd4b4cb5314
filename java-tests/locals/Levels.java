package locals;

import cts.Agent;
import cts.Scenario;

/** Frames that a compiler would inline, a recursion and a native frame, around a step to define. */
abstract class Levels implements Scenario {
  abstract void step();

  private static native void callInner(Levels levels, int i, long j);

  static void outer(Levels levels, int i, long j, float f, double d, Object l) {
    callInner(levels, i + 1, j + 1);
    Agent.say("outer sees", i, j, f, d, l);
  }

  private void inner(int i, long j) {
    nested(i + 1, j + 1, i + 0.5f, j + 0.25, "upper");
    Agent.say("inner sees", i, j);
  }

  private void nested(int i, long j, float f, double d, Object l) {
    if (l.equals("upper")) {
      nested(i + 1, j + 1, f + 1, d + 1, "lower");
    } else {
      step();
    }
    Agent.say("nested sees", i, j, f, d, l);
  }

  @Override
  public final void run() {
    outer(Agent.name("levels", this), 10, 20, 30, 40, "outermost");
  }
}
