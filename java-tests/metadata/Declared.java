package metadata;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Members of every type and with every modifier. */
abstract class Declared<T extends Number> {
  enum Colour {
    RED
  }

  interface Contract {
    int LIMIT = 1;

    void required();

    default void optional() {}

    static void shared() {}
  }

  static final class Covariant implements Supplier<String> {
    @Override
    public String get() {
      return null;
    }
  }

  public boolean flag;
  protected byte octet;
  private char letter;
  static short small;
  final int count = 1;
  volatile long wide;
  transient float single;
  public static final double PRECISE = 0.5;
  private static volatile transient String text;
  int[][] grid;
  Contract[] contracts = {};

  static {
    small = 1;
  }

  protected Declared(T first) {}

  public abstract boolean test(byte octet, char letter, short small);

  private static synchronized native long[] fetch(float single, double precise);

  final native void poke();

  static int count(Object... things) {
    return 0;
  }

  @SuppressWarnings("strictfp")
  strictfp double exact() {
    return 0;
  }

  <E extends Exception> Map<T, ? super E[]> generic(List<?> list) throws E {
    return null;
  }
}
