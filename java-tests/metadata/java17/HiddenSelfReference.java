package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.invoke.MethodHandles;

final class HiddenSelfReference implements Scenario {
  static final class Template {
    static Object self() {
      return Template.class;
    }
  }

  @Override
  public void run() throws IllegalAccessException {
    byte[] classFile = Loader.classFile("metadata.HiddenSelfReference$Template");
    Agent.call("methods", MethodHandles.lookup().defineHiddenClass(classFile, true).lookupClass());
  }
}
