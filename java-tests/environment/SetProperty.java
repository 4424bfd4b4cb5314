package environment;

import cts.Agent;
import cts.Scenario;

final class SetProperty implements Scenario {
  @Override
  public void run() {
    for (String key : new String[] {"cts.longer", "cts.shorter", "cts.emptied", "cts.untouched"}) {
      Agent.say("in Java", key, "'" + System.getProperty(key) + "'");
    }
  }
}
