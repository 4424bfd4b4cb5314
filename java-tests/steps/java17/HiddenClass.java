package steps;

import cts.Loader;
import cts.Scenario;
import java.lang.invoke.MethodHandles;

final class HiddenClass implements Scenario {
  @Override
  public void run() throws ReflectiveOperationException {
    MethodHandles.lookup()
        .defineHiddenClass(Loader.classFile("steps.Jumps"), true)
        .lookupClass()
        .getDeclaredMethod("backwards")
        .invoke(null);
  }
}
