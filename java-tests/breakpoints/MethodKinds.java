package breakpoints;

import cts.Scenario;
import java.util.function.Supplier;

final class MethodKinds implements Scenario {
  interface Kindred {
    default void inherited() {}

    static void shared() {}
  }

  static final class Kinds implements Kindred, Supplier<Runnable> {
    static int value = 1;

    @Override
    public Runnable get() {
      secret();
      return () -> {};
    }

    private void secret() {}

    synchronized int locked() {
      return value;
    }

    static void variadic(int... values) {}
  }

  @Override
  public void run() {
    Kinds kinds = new Kinds();
    kinds.inherited();
    Kindred.shared();
    kinds.locked();
    Kinds.variadic();
    Supplier<Runnable> bridged = kinds;
    bridged.get().run();
  }
}
