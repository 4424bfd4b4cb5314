package exceptions;

import cts.Agent;
import cts.Scenario;

final class AfterNativeCatch implements Scenario {
  @Override
  public void run() {
    Handlers.around(new Runnable() {
      @Override
      public void run() {
        Natives.replace(Agent.name("first", new Error()), Agent.name("second", new Error()));
      }
    });
  }
}
