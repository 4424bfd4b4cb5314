package fields;

import cts.Agent;
import cts.Scenario;

final class CollectionInCallback implements Scenario {
  @Override
  public void run() {
    Link young = Link.link();
    Link other = Agent.name("other", new Link());
    other.relink(young);
    Agent.say("other leads to", other.next);
  }
}
