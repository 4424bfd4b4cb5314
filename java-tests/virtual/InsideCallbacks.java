package virtual;

import cts.Scenario;

final class InsideCallbacks implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Virtual.live("subject");
  }
}
