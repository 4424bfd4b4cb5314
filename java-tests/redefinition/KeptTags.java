package redefinition;

import cts.Agent;
import cts.Scenario;

final class KeptTags implements Scenario {
  @Override
  public void run() {
    Object tagged = Agent.name("the instance", new Plain.A());
    Object untagged = new Plain.A();
    Agent.call("tag", tagged);
    Change.to(Plain.A.class, 'B');
    Agent.say("version", Plain.A.version());
    Agent.call("report", tagged, untagged);
  }
}
