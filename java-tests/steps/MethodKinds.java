package steps;

import cts.Loader;
import cts.Scenario;
import java.util.function.Supplier;

final class MethodKinds implements Scenario {
  public static final class Supply implements Supplier<Runnable> {
    @Override
    public Runnable get() {
      return () -> {};
    }
  }

  private final Supplier<?> supply =
      (Supplier<?>) new Loader().define("steps.MethodKinds$Supply").getConstructor().newInstance();

  MethodKinds() throws ReflectiveOperationException {}

  @Override
  public void run() {
    ((Runnable) supply.get()).run();
  }
}
