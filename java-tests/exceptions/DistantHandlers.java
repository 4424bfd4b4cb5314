package exceptions;

import cts.Agent;
import cts.Scenario;

final class DistantHandlers implements Scenario {
  @Override
  public void run() {
    Error error = Agent.name("error", new Error());
    Handlers.farAbove(error, 2000);
    Handlers.largest(error);
  }
}
