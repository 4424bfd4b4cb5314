package capabilities;

import cts.Scenario;

final class Allocating implements Scenario {
  static volatile Object latest;

  /** Allocates many times the default interval, which holds until the first sample. */
  @Override
  public void run() {
    for (int count = 0; count < 8192; count++) {
      latest = new Subject[1024];
    }
  }
}
