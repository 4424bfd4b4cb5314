package exceptions;

import cts.Scenario;

final class Unwinding implements Scenario {
  private final Error error = new Error();

  @Override
  public void run() {
    Handlers.pastUnfit(error);
  }
}
