package instrumentation;

import cts.Agent;
import cts.Scenario;

final class ModuleReads implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Module module = Class.forName("java.util.concurrent.Phaser").getModule();
    Agent.say("reads the main class's module", module.canRead(getClass().getModule()));
  }
}
