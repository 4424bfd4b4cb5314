package steps;

import cts.Scenario;

final class Handlers implements Scenario {
  private final Error error = new Error();

  @Override
  public void run() {
    Catcher.own(error);
    Catcher.raised();
    Catcher.unwound(error);
    Catcher.fromLibrary();
  }
}
