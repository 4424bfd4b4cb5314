package environment;

import cts.Agent;
import cts.Scenario;

final class RecommendedProperties implements Scenario {
  /** Without java.vm.info, which a VM may keep up to date on one side only. */
  private static final String[] KEYS = {
    "java.vm.vendor", "java.vm.version", "java.vm.name", "java.library.path", "java.class.path"
  };

  @Override
  public void run() {
    for (String key : KEYS) {
      Agent.call("in Java", key, System.getProperty(key));
    }
  }
}
