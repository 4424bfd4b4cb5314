package monitors;

import cts.Agent;
import cts.Scenario;

final class Contention implements Scenario {
  private final Object plain = Agent.name("plain", new Object());
  private final Object array = Agent.name("array", new int[0]);
  private boolean isTraced;

  Contention() {
    Agent.name("receiver", this);
    Agent.name("its class", Contention.class);
  }

  private static void block(Object lock) {
    synchronized (lock) {
      Agent.say("in a block");
    }
  }

  private synchronized void instanceMethod() {
    // Entering again is no contention.
    synchronized (this) {
      Agent.say("in an instance method");
    }
  }

  private static synchronized void staticMethod() {
    Agent.say("in a static method");
  }

  private synchronized native void nativeMethod();

  private void contest(Object lock) {
    if (isTraced) {
      Contest.prepare(lock);
    }
  }

  @Override
  public void run() {
    isTraced = Agent.call("is traced") != null;
    contest(plain);
    block(plain);
    contest(array);
    block(array);
    contest(this);
    instanceMethod();
    contest(Contention.class);
    staticMethod();
    contest(this);
    nativeMethod();
    contest(plain);
    Jni.enter(plain);
    Agent.say("after MonitorEnter");
    Jni.exit(plain);
  }
}
