package exceptions;

import cts.Scenario;

final class MissingClasses implements Scenario {
  @Override
  public void run() {
    Unlinkable.classes();
  }
}
