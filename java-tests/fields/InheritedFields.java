package fields;

import cts.Agent;
import cts.Scenario;

final class InheritedFields implements Scenario {
  interface Root {
    Object ORIGIN = new Object();
  }

  static class Base implements Root {
    static int total;
    int inherited;
    int hidden;
  }

  static class Middle extends Base {}

  static final class Leaf extends Middle {
    int hidden;
  }

  /** Touches the same fields with JNI, looking each up in Leaf. */
  private static native void touch(Leaf leaf);

  @Override
  public void run() {
    Leaf leaf = Agent.name("leaf", new Leaf());
    leaf.inherited += 1;
    Leaf.total |= 2;
    Agent.say(Leaf.ORIGIN);
    leaf.hidden += 3;
    ((Base) leaf).hidden += 4;
    touch(leaf);
  }
}
