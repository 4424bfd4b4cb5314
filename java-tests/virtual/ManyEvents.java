package virtual;

import cts.Scenario;

final class ManyEvents implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Crowd crowd = new Crowd(2000);
    crowd.gather();
    System.gc();
    crowd.disperse();
  }
}
