package metadata;

import cts.Agent;
import cts.Scenario;

final class InheritedMembers implements Scenario {
  interface Root {
    int CONSTANT = 1;

    default int optional() {
      return 0;
    }
  }

  interface Demanding {
    int required();
  }

  abstract static class Base implements Root {
    static volatile int shared;
    protected int inherited;
    int hidden;

    native int kept();

    abstract int overridden();

    static native int common();
  }

  abstract static class Middle extends Base {}

  static final class Leaf extends Middle {
    transient int hidden;
    private int own;

    @Override
    native int overridden();
  }

  abstract static class Unfinished implements Demanding {}

  @Override
  public void run() {
    for (String name : new String[] {"inherited", "hidden", "own"}) {
      Agent.call("field", Leaf.class, name);
    }
    Agent.call("field", Middle.class, "hidden");
    Agent.call("static field", Leaf.class, "shared");
    Agent.call("static field", Leaf.class, "CONSTANT");
    for (String name : new String[] {"kept", "overridden", "optional", "hashCode"}) {
      Agent.call("method", Leaf.class, name);
    }
    Agent.call("method", Middle.class, "overridden");
    Agent.call("static method", Leaf.class, "common");
    Agent.call("method", Unfinished.class, "required");
  }
}
