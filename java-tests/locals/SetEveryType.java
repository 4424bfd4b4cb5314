package locals;

import cts.Agent;
import cts.Scenario;

final class SetEveryType implements Scenario {
  static void narrow(boolean z, byte b, char c, short s, int i) {
    Agent.call("write", 0, "z", 1, "b", -128, "c", 0xffff, "s", -32_768, "i", 0x8765_4321);
    Agent.say("Java sees", z, b, c, s, i);
  }

  /** The ints show a write that strays into a neighbouring slot. */
  static void wide(int before, long j, int between, double d, float f, int after) {
    Agent.call("write", 0, "j", 0x8765_4321_0fed_cba9L, "d", Math.PI, "f", -0.0f);
    Agent.say("Java sees", before, j, between, d, f, after);
    float notAFloat = Float.intBitsToFloat(0x7fc1_2345);
    double notADouble = Double.longBitsToDouble(0x7ff8_1234_5678_9abcL);
    Agent.call("write", 0, "j", 0xffff_ffffL, "d", notADouble, "f", notAFloat);
    Agent.say("Java sees", before, j, between, d, f, after);
  }

  void references(Object object, String text, int[] array, Object nothing) {
    int[] other = Agent.name("other", new int[2]);
    Agent.call("write", 0, "object", null, "text", "new", "array", other, "nothing", this);
    Agent.say("Java sees", object, text, array, array.length, nothing);
  }

  /** A compiler would fold these, the branch included. */
  static void constants() {
    int i = 1;
    long j = 2;
    float f = 3;
    double d = 4;
    Object l = null;
    Agent.call("write", 0, "i", 0, "j", -2L, "f", 0.1f, "d", -0.0, "l", "set");
    Agent.call("read");
    Agent.say("Java sees", i == 1 ? "the old branch" : "the new branch", j, f, d, l);
  }

  @Override
  public void run() {
    narrow(false, (byte) 1, 'A', (short) 2, 3);
    wide(1, 2, 3, 4, 5, 6);
    Agent.name("scenario", this).references("object", "old", new int[1], null);
    constants();
  }
}
