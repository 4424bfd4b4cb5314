package exceptions;

import cts.Scenario;

final class Instructions implements Scenario {
  @Override
  public void run() {
    Raiser.arithmetic();
    Raiser.loads();
    Raiser.stores();
    Raiser.arrays();
    Raiser.objects();
    Raiser.calls();
    Raiser.monitors();
  }
}
