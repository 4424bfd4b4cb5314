package metadata;

import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Code of many kinds, with the instructions that a VM resolves and rewrites as it runs them. */
final class Specimen implements Comparable<Specimen> {
  private static long total = 1L << 40;
  private boolean flag;
  private byte octet;
  private char letter;
  private short small;
  private int count;
  private long wide;
  private float single;
  private double precise;
  private Object reference = "text";

  @Override
  public int compareTo(Specimen other) {
    flag = !other.flag;
    octet ^= other.octet;
    letter ^= other.letter;
    small ^= other.small;
    wide += total++;
    single += 1.5f;
    precise *= 2.5;
    reference = reference instanceof String ? (String) reference : Specimen.class;
    return count++;
  }

  private static <T extends CharSequence> int measure(List<T> texts) {
    int length = 100_000;
    for (T text : texts) {
      switch (text.length()) {
        case 1:
        case 100:
          length--;
          break;
        default:
          length += new int[2][3].length;
      }
    }
    return length;
  }

  int exercise() throws Throwable {
    Supplier<List<String>> texts = () -> Arrays.asList("a", "bc");
    synchronized (this) {
      try {
        return measure(texts.get()) + compareTo(new Specimen());
      } finally {
        count = (int) MethodHandles.identity(int.class).invokeExact(count);
      }
    }
  }
}
