package monitors;

import cts.Agent;
import cts.Scenario;

final class OwnedByJni implements Scenario {
  @Override
  public void run() {
    Object lock = Agent.name("lock", new Object());
    Jni.enter(lock);
    Jni.enter(lock);
    synchronized (Agent.name("block", new Object())) {
      Agent.call("list", "entered twice");
    }
    Jni.exit(lock);
    Agent.call("list", "exited once");
    Jni.exit(lock);
    Agent.call("list", "exited twice");
  }
}
