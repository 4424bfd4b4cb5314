package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class PoppedFrame implements Scenario {
  static volatile boolean spinning;

  static final class A {
    static long work(long wide, int narrow) {
      while (wide > narrow) {
        spinning = true;
      }
      return 0;
    }
  }

  static final class B {
    static long work(long wide, int narrow) {
      return wide + narrow;
    }
  }

  @Override
  public void run() {
    Worker worker =
        new Worker("worker") {
          @Override
          public void run() {
            Agent.say("result", A.work(1L << 32, 7));
          }
        }.start();
    while (!spinning) {
      Thread.yield();
    }
    Change.to(A.class, 'B');
    Agent.call("pop", worker.thread());
    worker.join();
  }
}
