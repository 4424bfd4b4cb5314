package instrumentation;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;
import java.util.Arrays;

final class HookReplaces implements Scenario {
  private static final String NAME = "instrumentation.HookReplaces$A";

  public static class A {
    @Override
    public String toString() {
      return "A";
    }
  }

  public static class B {
    public long added = 1L << 40;

    @Override
    public String toString() {
      return "B with a field of " + added;
    }
  }

  public static class C extends Exception {
    private static final long serialVersionUID = 1;

    @Override
    public String toString() {
      return "C below " + getClass().getSuperclass().getName();
    }
  }

  private static void define(String title, byte[] given, byte[] replacement) {
    Agent.call("offer", replacement);
    try {
      Agent.say(title, Agent.call("construct", new Loader().define(NAME, given)).toString());
    } catch (LinkageError refusal) {
      Agent.say(title, refusal);
    }
  }

  @Override
  public void run() {
    byte[] shorter = Versions.of(NAME, 'A');
    byte[] longer = Versions.of(NAME, 'B');
    byte[] junk = new byte[100_000];
    define("longer:", shorter, longer);
    define("shorter:", longer, shorter);
    define("left alone:", shorter, new byte[0]);
    define("another superclass:", shorter, Versions.of(NAME, 'C'));
    define("junk made a class:", junk, shorter);
    define("a class made junk:", shorter, junk);
    define("cut short:", shorter, Arrays.copyOf(shorter, shorter.length - 1));
    define("another name:", shorter, Loader.classFile("instrumentation.Stamped"));
  }
}
