package methods;

import cts.Loader;
import cts.Scenario;
import java.lang.invoke.MethodHandles;

final class NewerKinds implements Scenario {
  interface Secretive {
    private int secret() {
      return 7;
    }
  }

  record Pair(long first) implements Secretive {}

  @Override
  public void run() throws ReflectiveOperationException {
    Pair pair = new Pair(-5);
    pair.first();
    ((Secretive) pair).secret();
    MethodHandles.lookup()
        .defineHiddenClass(Loader.classFile("methods.Narrowing"), true)
        .lookupClass()
        .getDeclaredMethod("toByte", int.class)
        .invoke(null, 9);
  }
}
