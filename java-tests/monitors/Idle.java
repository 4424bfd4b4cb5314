package monitors;

import cts.Scenario;

final class Idle implements Scenario {
  @Override
  public void run() {}
}
