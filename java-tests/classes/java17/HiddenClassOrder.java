package classes;

import cts.Scenario;

final class HiddenClassOrder implements Scenario {
  @Override
  public void run() throws IllegalAccessException {
    Hidden.define("Announcing");
  }
}
