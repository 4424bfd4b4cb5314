package frames;

import cts.Scenario;

final class CallSites implements Scenario {
  @Override
  public void run() {
    Chain.construct();
  }
}
