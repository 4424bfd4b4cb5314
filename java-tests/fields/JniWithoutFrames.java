package fields;

import cts.Agent;
import cts.Scenario;

final class JniWithoutFrames implements Scenario {
  @Override
  public void run() {
    Agent.call("touch from an attached thread");
  }
}
