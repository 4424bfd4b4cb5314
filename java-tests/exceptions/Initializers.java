package exceptions;

import cts.Scenario;

final class Initializers implements Scenario {
  static final class Failing {
    static int value = 1000 / Recovering.zero;
  }

  @Override
  public void run() {
    Runnable use = new Runnable() {
      @Override
      public void run() {
        Failing.value++;
      }
    };
    Handlers.around(use);
    Handlers.around(use);
  }
}
