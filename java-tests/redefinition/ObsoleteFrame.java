package redefinition;

import cts.Agent;
import cts.Scenario;

final class ObsoleteFrame implements Scenario {
  @Override
  public void run() {
    Runnable change =
        new Runnable() {
          @Override
          public void run() {
            Change.to(VersionedA.class, 'B');
            Agent.call("changed");
          }
        };
    Agent.say("result", VersionedA.work(change));
    Agent.say("result", VersionedA.work(null));
  }
}
