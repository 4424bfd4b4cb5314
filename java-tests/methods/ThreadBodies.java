package methods;

import cts.Scenario;
import cts.Threads;

final class ThreadBodies implements Scenario {
  static final class Body extends Thread {
    Body(String name) {
      super(Threads.ownName(name));
    }

    @Override
    public void run() {
      Thrower.answer();
    }
  }

  @Override
  public void run() throws InterruptedException {
    Thread plain = new Body("plain");
    plain.start();
    plain.join();
    Runtime.getRuntime().addShutdownHook(new Body("hook"));
  }
}
