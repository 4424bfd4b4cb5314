package exceptions;

import cts.Agent;
import cts.Scenario;
import java.io.IOException;

final class HandlerSearch implements Scenario {
  private final Error error = Agent.name("error", new Error());
  private final Throwable[] ofEachType = {
    new IllegalStateException(), new ArithmeticException(), new IOException(), error, new Throwable()
  };

  @Override
  public void run() {
    Handlers.own(error);
    for (Throwable exception : ofEachType) {
      Handlers.byType(exception);
    }
    Handlers.byRange(error);
    Handlers.pastUnfit(error);
    new Handlers(error);
  }
}
