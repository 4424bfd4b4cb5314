package classes;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class StatusInLife implements Scenario {
  static class Base {
    static {
      Agent.call("initializing", Base.class);
      Agent.call("initializing", Leaf.class);
    }
  }

  static final class Leaf extends Base implements Kind.Interface {
    static {
      Agent.call("initialized", Base.class);
      new Onlooker().start().join();
    }
  }

  static final class Onlooker extends Worker {
    Onlooker() {
      super("onlooker");
    }

    @Override
    public void run() {
      Agent.call("initializing", Leaf.class);
    }
  }

  static class Doomed {
    static final int QUOTIENT = Failing.QUOTIENT;
  }

  static final class Orphan extends Doomed {}

  @Override
  public void run() throws ClassNotFoundException {
    Agent.call("loaded", Classes.load("StatusInLife$Leaf"));
    Agent.call("initialized", Classes.initialize("StatusInLife$Leaf"));
    Agent.call("linked", Kind.Interface.class);
    Agent.call("initialized", Classes.initialize("Kind$Interface"));
    Agent.call("initialized", String.class);
    Classes.tryToInitialize("StatusInLife$Orphan");
    Agent.call("failed", Doomed.class);
    Agent.call("failed", Orphan.class);
    Classes.tryToInitialize("Unverifiable");
    Agent.call("unverifiable", Classes.load("Unverifiable"));
  }
}
