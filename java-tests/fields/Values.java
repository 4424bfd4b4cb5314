package fields;

import cts.Agent;

/** An instance field of each type. */
final class Values {
  boolean flag;
  byte octet;
  char letter;
  short small;
  int count;
  long wide;
  float single;
  double precise;
  Object reference;
  int[] array;

  static Values lowest() {
    Values values = Agent.name("lowest", new Values());
    values.octet = Byte.MIN_VALUE;
    values.small = Short.MIN_VALUE;
    values.count = Integer.MIN_VALUE;
    values.wide = Long.MIN_VALUE;
    values.single = Float.NEGATIVE_INFINITY;
    values.precise = -0.0;
    return values;
  }

  static Values highest() {
    Values values = Agent.name("highest", new Values());
    values.flag = true;
    values.octet = Byte.MAX_VALUE;
    values.letter = Character.MAX_VALUE;
    values.small = Short.MAX_VALUE;
    values.count = Integer.MAX_VALUE;
    values.wide = Long.MAX_VALUE;
    values.single = Float.MAX_VALUE;
    values.precise = Double.MAX_VALUE;
    values.reference = values;
    values.array = Agent.name("empty", new int[0]);
    return values;
  }

  /** Values whose bytes all differ, and NaNs with a payload. */
  static Values patterned() {
    Values values = Agent.name("patterned", new Values());
    values.flag = true;
    values.octet = -2;
    values.letter = 0x8123;
    values.small = -0x1234;
    values.count = 0x1234_5678;
    values.wide = 0x1234_5678_9abc_def0L;
    values.single = Float.intBitsToFloat(0x7fc1_2345);
    values.precise = Double.longBitsToDouble(0x7ff8_1234_5678_9abcL);
    values.reference = "text";
    values.array = Agent.name("pair", new int[2]);
    return values;
  }
}
