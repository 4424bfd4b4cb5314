package steps;

import cts.Scenario;

final class Backwards implements Scenario {
  @Override
  public void run() {
    Jumps.backwards();
  }
}
