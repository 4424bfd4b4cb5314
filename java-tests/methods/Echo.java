package methods;

import cts.Scenario;

/** Passes the boundary values of each type through methods that return their argument. */
interface Echo extends Scenario {
  Object BOX = new Object();

  int[] ARRAY = {};

  default boolean z(boolean value) {
    return value;
  }

  default byte b(byte value) {
    return value;
  }

  default char c(char value) {
    return value;
  }

  default short s(short value) {
    return value;
  }

  default int i(int value) {
    return value;
  }

  default long j(long value) {
    return value;
  }

  default float f(float value) {
    return value;
  }

  default double d(double value) {
    return value;
  }

  default Object l(Object value) {
    return value;
  }

  default int[] a(int[] value) {
    return value;
  }

  @Override
  default void run() {
    z(true);
    z(false);
    b(Byte.MIN_VALUE);
    b(Byte.MAX_VALUE);
    b((byte) -1);
    c(Character.MAX_VALUE);
    c('\u8000');
    c('A');
    s(Short.MIN_VALUE);
    s(Short.MAX_VALUE);
    s((short) -1);
    i(Integer.MIN_VALUE);
    i(Integer.MAX_VALUE);
    i(-1);
    i(0);
    i(0x1234_5678);
    j(Long.MIN_VALUE);
    j(Long.MAX_VALUE);
    j(-1);
    j(0xffff_ffffL);
    j(0x1234_5678_9abc_def0L);
    f(-0.0f);
    f(Float.MIN_VALUE);
    f(-Float.MAX_VALUE);
    f(Float.POSITIVE_INFINITY);
    f(Float.NaN);
    f(0.1f);
    d(-0.0);
    d(Double.MIN_VALUE);
    d(-Double.MAX_VALUE);
    d(Double.POSITIVE_INFINITY);
    d(Double.NaN);
    d(0.1);
    l(null);
    l(BOX);
    l("text");
    l(Echo.class);
    a(ARRAY);
    a(null);
  }
}
