package memory;

/** Asks for more than a small heap can hold. */
final class Exhaustion extends ThreadFilter {
  static void exhaust() {
    try {
      Heap.sink = new long[1 << 25];
    } catch (OutOfMemoryError expected) {
      Heap.sink = null;
    }
  }

  @Override
  void provoke() {
    exhaust();
  }
}
