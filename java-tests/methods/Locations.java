package methods;

import cts.Scenario;

final class Locations implements Scenario {
  @Override
  public void run() {
    Returns.all();
  }
}
