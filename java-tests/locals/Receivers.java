package locals;

import cts.Agent;
import cts.Scenario;

final class Receivers implements Scenario {
  interface WithDefault {
    default void byDefault(Derived next) {
      next.inherited();
    }
  }

  static class Base {
    synchronized void inherited() {
      Agent.call("receivers");
    }
  }

  static final class Derived extends Base implements WithDefault {
    Derived() {}

    Derived(WithDefault first, Derived second) {
      Agent.name("constructed", this);
      first.byDefault(second);
    }
  }

  @Override
  public void run() {
    new Derived(Agent.name("first", new Derived()), Agent.name("second", new Derived()));
  }
}
