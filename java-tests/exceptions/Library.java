package exceptions;

import cts.Agent;
import cts.Scenario;
import java.util.Collections;
import java.util.concurrent.FutureTask;

final class Library implements Scenario {
  private final Error error = Agent.name("error", new Error());

  @Override
  public void run() {
    Handlers.around(new Runnable() {
      @Override
      public void run() {
        Collections.emptyIterator().next();
      }
    });
    Runnable failing = new Runnable() {
      @Override
      public void run() {
        Handlers.fail(error);
      }
    };
    new FutureTask<Void>(failing, null).run();
    Handlers.own(error);
  }
}
