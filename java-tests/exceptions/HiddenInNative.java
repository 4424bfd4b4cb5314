package exceptions;

import cts.Agent;
import cts.Scenario;

final class HiddenInNative implements Scenario {
  private final Error error = Agent.name("error", new Error());

  @Override
  public void run() {
    Natives.raiseAndClear(error);
    Handlers.own(error);
  }
}
