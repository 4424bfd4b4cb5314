package instrumentation;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class HookMany implements Scenario {
  @Override
  public void run() {
    byte[] template = Loader.classFile("instrumentation.Stamped");
    Agent.call("define", template, new Loader());
  }
}
