package exceptions;

import cts.Agent;
import cts.Scenario;

final class DistantHandlers implements Scenario {
  private final Error error = Agent.name("error", new Error());

  /** A virtual thread need not have all its frames on the stack after it has yielded. */
  void yieldAndFail(int depth) {
    if (depth > 0) {
      yieldAndFail(depth - 1);
    }
    Thread.yield();
    Handlers.fail(error);
  }

  @Override
  public void run() {
    Handlers.farAbove(error, 2000);
    Handlers.largest(error);
    Handlers.around(new Runnable() {
      @Override
      public void run() {
        yieldAndFail(200);
      }
    });
  }
}
