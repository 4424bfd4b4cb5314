package fields;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.invoke.MethodHandles;

final class RecordsAndHiddenClasses implements Scenario {
  record Point(long x) {}

  static final class Tally {
    static int shared;
    int count;

    void increment() {
      count++;
      shared++;
    }
  }

  @Override
  public void run() throws ReflectiveOperationException {
    Agent.call("watch", Class.forName(Point.class.getName()));
    new Point(-3).x();

    byte[] classFile = Loader.classFile(Tally.class.getName());
    Class<?> hidden = MethodHandles.lookup().defineHiddenClass(classFile, true).lookupClass();
    Agent.call("watch", hidden);
    new Tally().increment();
    hidden.getDeclaredMethod("increment").invoke(hidden.getDeclaredConstructor().newInstance());
  }
}
