package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;

final class ModifiableClasses implements Scenario {
  interface Face {}

  enum Kind {}

  @interface Note {}

  abstract static class Unfinished {}

  private static void attempt(Class<?> type, byte[] classFile) {
    Agent.say(type, Agent.call("is modifiable", type), Change.attempt(type, classFile));
  }

  @Override
  public void run() {
    Class<?>[] never = {
      boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class,
      double.class, void.class, int[].class, Object[].class, Face[].class, long[][].class
    };
    for (Class<?> type : never) {
      attempt(type, Versions.of(Plain.A.class, 'A'));
    }
    Class<?>[] ordinary = {
      ModifiableClasses.class, Face.class, Kind.class, Note.class, Unfinished.class,
      Change.copyOf(Plain.A.class)
    };
    for (Class<?> type : ordinary) {
      attempt(type, Loader.classFile(type.getName()));
    }
  }
}
