package monitors;

import cts.Agent;
import cts.Scenario;

final class UsageByJni implements Scenario {
  @Override
  public void run() {
    Object lock = new Object();
    Jni.enter(lock);
    Jni.enter(lock);
    Agent.call("owner", "twice by JNI", lock);
    Jni.exit(lock);
    synchronized (lock) {
      Agent.call("owner", "by JNI and then a block", lock);
    }
    Jni.exit(lock);
    Agent.call("owner", "released", lock);
  }
}
