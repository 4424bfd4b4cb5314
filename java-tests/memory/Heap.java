package memory;

final class Heap {
  static volatile Object sink;

  private Heap() {}

  /** ForceGarbageCollection. */
  static native void collect();

  /** Allocates garbage in small pieces. */
  static void churn(int kilobytes) {
    for (int piece = 0; piece < kilobytes; piece++) {
      sink = new byte[1000];
    }
  }
}
