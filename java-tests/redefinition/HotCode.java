package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;
import cts.Worker;

final class HotCode implements Scenario {
  private static final int HOT = 200_000;

  static class A {
    static int shared() {
      return 1;
    }

    int single() {
      return 10;
    }
  }

  static class B {
    static int shared() {
      return 2;
    }

    int single() {
      return 20;
    }
  }

  private final A receiver = new A();
  private volatile int spins;
  private volatile boolean changed;

  private int sum() {
    return A.shared() + receiver.single();
  }

  private long changeInsideLoop(byte[] classFile) {
    long total = 0;
    for (int round = 0; round < 2 * HOT; round++) {
      if (round == HOT) {
        Change.to(A.class, classFile);
      }
      total += sum();
    }
    return total;
  }

  private int spinUntilChanged() {
    while (true) {
      boolean isLast = changed;
      int sum = sum();
      if (isLast) {
        return sum;
      }
      spins = Math.min(spins + 1, HOT);
    }
  }

  @Override
  public void run() {
    Agent.say("total", changeInsideLoop(Versions.of(A.class, 'B')));
    Worker spinner =
        new Worker("spinner") {
          @Override
          public void run() {
            Agent.say("first sum after the change", spinUntilChanged());
          }
        }.start();
    while (spins < HOT) {
      Thread.yield();
    }
    Change.to(A.class, 'A');
    changed = true;
    spinner.join();
  }
}
