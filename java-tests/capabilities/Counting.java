package capabilities;

import cts.Agent;
import cts.Scenario;

final class Counting implements Scenario {
  @Override
  public void run() {
    Agent.name("subject", new Subject()).bump();
  }
}
