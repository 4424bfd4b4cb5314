package exceptions;

import cts.Agent;

final class InUncaughtExceptionHandler extends Uncaught
    implements Thread.UncaughtExceptionHandler {
  @Override
  public void uncaughtException(Thread thread, Throwable exception) {
    Error second = Agent.name("second", new Error());
    Handlers.own(second);
    Handlers.own(second);
  }

  @Override
  public void run() throws InterruptedException {
    dying.setUncaughtExceptionHandler(this);
    dying.start();
    dying.join();
  }
}
