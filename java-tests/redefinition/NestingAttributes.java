package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;

final class NestingAttributes implements Scenario {
  @interface NoteA {
    int value() default 1;
  }

  @interface NoteB {
    int value() default 2;
  }

  static final class OuterA {
    static final class Inner {}
  }

  static final class OuterB {}

  static Class<?> first() {
    class Local {}
    return Local.class;
  }

  static Class<?> other() {
    return null;
  }

  private static void describe() throws NoSuchMethodException {
    Agent.say("default", NoteA.class.getMethod("value").getDefaultValue());
    Agent.say("member classes", OuterA.class.getDeclaredClasses().length);
    Agent.say("enclosed by", first().getEnclosingMethod().getName());
  }

  @Override
  public void run() throws NoSuchMethodException {
    describe();
    Change.to(NoteA.class, 'B');
    Change.to(OuterA.class, 'B');
    Change.to(first(), Versions.edited(Loader.classFile(first().getName()), "first", "other"));
    describe();
  }
}
