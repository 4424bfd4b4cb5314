package redefinition;

import cts.Agent;
import cts.Scenario;

/** Changes a class while each of its methods, which has one kind of operand, is on the stack. */
public final class EquivalentMethods implements Scenario {
  private static Class<?> type;
  private static byte[] next;

  /** The innermost method calls this. */
  public static void change() {
    Agent.call("install and compare", type, next);
  }

  @Override
  public void run() {
    boolean hasDynamicConstants = (Integer) Agent.call("release") >= 11;
    for (boolean differs : new boolean[] {false, true}) {
      Agent.say(differs ? "with other operands" : "with other indices");
      type = Code.define(new Operands(hasDynamicConstants, false, 0).build());
      next = new Operands(hasDynamicConstants, differs, 7).build();
      Change.versionOf(type);
    }
  }
}
