package exceptions;

import cts.Scenario;

final class Exhaustion implements Scenario {
  static long[] hoard;

  @Override
  public void run() {
    Handlers.around(new Runnable() {
      @Override
      public void run() {
        Handlers.descend(null, Integer.MAX_VALUE);
      }
    });
    Handlers.around(new Runnable() {
      @Override
      public void run() {
        hoard = new long[1 << 28];
      }
    });
  }
}
