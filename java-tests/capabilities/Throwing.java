package capabilities;

import cts.Agent;
import cts.Scenario;

final class Throwing implements Scenario {
  private final Subject subject = new Subject();
  private final RuntimeException failure = Agent.name("failure", new IllegalStateException());

  @Override
  public void run() {
    try {
      subject.fail(failure);
    } catch (IllegalStateException caught) {
      Agent.say("caught");
    }
  }
}
