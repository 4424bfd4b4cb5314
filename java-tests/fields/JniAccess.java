package fields;

import cts.Agent;
import cts.Scenario;

final class JniAccess implements Scenario {
  int count = 41;

  native void increment();

  @Override
  public void run() {
    Agent.name("counter", this).increment();
  }
}
