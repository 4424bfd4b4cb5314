package exceptions;

import cts.Agent;
import cts.Scenario;

final class ThroughNative implements Scenario {
  private final Error error = Agent.name("error", new Error());

  @Override
  public void run() {
    Handlers.around(new Runnable() {
      @Override
      public void run() {
        Natives.pass(error);
      }
    });
  }
}
