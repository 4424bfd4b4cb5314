package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;

final class ClassKinds implements Scenario {
  enum EnumA {
    ONLY;

    static String version() {
      return "was an enum";
    }
  }

  abstract static class AbstractA {
    static String version() {
      return "was abstract";
    }

    abstract void absent();
  }

  static final class FailureA extends Exception {
    private static final long serialVersionUID = 1;

    static String version() {
      return "was an exception";
    }
  }

  static final class LoaderA extends ClassLoader {
    static String version() {
      return "was a loader";
    }
  }

  private static void change(Class<?> type, byte[] classFile) {
    Object before = Change.versionOf(type);
    Change.to(type, Versions.edited(classFile, "was ", "now "));
    Agent.say(before, "and", Change.versionOf(type));
  }

  private static void changeOneOfThreeCopies() {
    Class<?> first = Change.copyOf(Plain.A.class);
    Class<?> second = Change.copyOf(Plain.A.class);
    Change.to(first, 'B');
    Agent.say("copies", Change.versionOf(first), Change.versionOf(second), Plain.A.version());
    Change.to(Plain.A.class, 'C');
    Agent.say("copies", Change.versionOf(first), Change.versionOf(second), Plain.A.version());
    Agent.say("a new copy", Change.versionOf(Change.copyOf(Plain.A.class)));
  }

  @Override
  public void run() {
    Class<?>[] kinds = {EnumA.class, AbstractA.class, FailureA.class, LoaderA.class};
    for (Class<?> type : kinds) {
      change(type, Loader.classFile(type.getName()));
    }
    // Two bytes of UTF-8 take the place of two letters.
    byte[] accented = Versions.edited(
        Loader.classFile(AbstractA.class.getName()), "Abstract", "\u00c3\u0084stract");
    change(new Loader().define(null, accented), accented);
    changeOneOfThreeCopies();
  }
}
