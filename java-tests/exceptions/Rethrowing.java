package exceptions;

import cts.Agent;
import cts.Scenario;

final class Rethrowing implements Scenario {
  private final Error first = Agent.name("first", new Error());
  private final Error second = Agent.name("second", new Error());

  @Override
  public void run() {
    Handlers.replace(first, second);
  }
}
