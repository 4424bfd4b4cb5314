package locals;

import cts.Agent;
import cts.Gate;
import cts.Scenario;

final class GetEveryType implements Scenario {
  static void narrow(boolean z, byte b, char c, short s, int i) {
    Agent.call("read");
    Agent.say("Java sees", z, b, c, s, i);
  }

  static void wide(long j, float f, double d) {
    Agent.call("read");
    Agent.say("Java sees", j, f, d);
  }

  void references(Object object, String text, int[] array, Class<?> type, Object nothing) {
    Agent.call("read");
    Agent.say("Java sees", this, object, text, array, type, nothing);
  }

  /** A compiler may keep these as constants, or in registers. */
  static void declared(int seed) {
    long constant = 0x1234_5678_9abc_def0L;
    float half = seed / 2f;
    double third = seed / 3.0;
    long shifted = (long) seed << 32;
    String literal = "literal";
    Agent.call("read");
    Agent.say("Java sees", seed, constant, half, third, shifted, literal);
  }

  @Override
  public void run() {
    narrow(true, Byte.MIN_VALUE, Character.MAX_VALUE, Short.MIN_VALUE, Integer.MIN_VALUE);
    narrow(false, Byte.MAX_VALUE, 'A', Short.MAX_VALUE, 0x1234_5678);
    wide(Long.MIN_VALUE, -0.0f, -0.0);
    wide(0xffff_ffffL, Float.MIN_VALUE, Double.MAX_VALUE);
    wide(-2, Float.intBitsToFloat(0x7fc1_2345), Double.longBitsToDouble(0x7ff8_1234_5678_9abcL));
    Agent.name("scenario", this)
        .references(Agent.name("box", new Object()), "text", new int[1], Gate.class, null);
    declared(-3);
  }
}
