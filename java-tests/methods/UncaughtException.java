package methods;

import cts.Scenario;
import cts.Threads;

class UncaughtException implements Scenario {
  final Thread dying = Threads.platform("dying", new Runnable() {
    @Override
    public void run() {
      Thrower.passOn();
    }
  });

  @Override
  public void run() throws InterruptedException {
    dying.start();
    dying.join();
  }
}
