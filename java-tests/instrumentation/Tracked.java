package instrumentation;

/** One method of each kind that has code. */
final class Tracked {
  static long seed;

  static {
    seed = 0x1_0000_0001L;
  }

  static long twice(long value) {
    return 2 * value;
  }

  /** Its loop branches back to what was location 0, and must not reach the tracker again. */
  private int countDown(int count) {
    while (count > 0) {
      count--;
    }
    return count;
  }

  synchronized int depth(int levels) {
    return levels == 0 ? countDown(3) : 1 + depth(levels - 1);
  }

  static void fail() {
    throw new IllegalStateException();
  }
}
