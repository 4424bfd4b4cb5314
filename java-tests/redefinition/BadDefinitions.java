package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class BadDefinitions implements Scenario {
  @Override
  public void run() {
    Class<?> copy = Change.copyOf(Plain.A.class);
    Agent.call("spoil", Plain.A.class, copy, Versions.of(copy, 'B'));
    Agent.say("versions", Plain.A.version(), Change.versionOf(copy));
  }
}
