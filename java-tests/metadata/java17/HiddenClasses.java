package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.invoke.MethodHandles;
import java.util.List;

final class HiddenClasses implements Scenario {
  static final class Template<T> implements Cloneable {
    static int calls;

    String apply(T argument) {
      List<T> arguments = List.of(argument);
      return arguments.toString().concat("text");
    }
  }

  @Override
  public void run() throws IllegalAccessException {
    byte[] classFile = Loader.classFile("metadata.HiddenClasses$Template");
    Class<?> hidden = MethodHandles.lookup().defineHiddenClass(classFile, true).lookupClass();
    Agent.call("compare", hidden, classFile);
  }
}
