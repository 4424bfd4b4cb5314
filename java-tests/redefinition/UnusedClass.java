package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class UnusedClass implements Scenario {
  @Override
  public void run() {
    Class<?> copy = Change.copyOf(Plain.A.class);
    Agent.call("install and listen", copy, Versions.of(copy, 'B'));
    Agent.say("version", Change.versionOf(copy));
  }
}
