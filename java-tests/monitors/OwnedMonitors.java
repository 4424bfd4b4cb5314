package monitors;

import cts.Agent;
import cts.Scenario;

final class OwnedMonitors implements Scenario {
  private final Object first = Agent.name("first", new Object());
  private final Object second = Agent.name("second", new int[0]);
  private final RuntimeException failure = new RuntimeException();

  OwnedMonitors() {
    Agent.name("receiver", this);
    Agent.name("its class", OwnedMonitors.class);
  }

  private static synchronized void staticMethod() {
    Agent.call("list", "in three frames");
  }

  private synchronized void instanceMethod() {
    staticMethod();
  }

  private void blocks() {
    synchronized (first) {
      Agent.call("list", "in a block");
      synchronized (second) {
        synchronized (first) {
          Agent.call("list", "entered twice");
        }
        instanceMethod();
      }
      Agent.call("list", "after an inner block");
    }
  }

  private synchronized void throwing() {
    throw failure;
  }

  @Override
  public void run() {
    Agent.call("list", "at first");
    blocks();
    try {
      throwing();
    } catch (RuntimeException expected) {
      Agent.call("list", "after an exception");
    }
  }
}
