package environment;

import cts.Agent;
import cts.Scenario;

final class VersionNumber implements Scenario {
  @Override
  public void run() {
    String release = System.getProperty("java.specification.version");
    Agent.call("platform", Integer.parseInt(release.equals("1.8") ? "8" : release));
  }
}
