package lifecycle;

/** A class that nothing loads before the test wants it to. */
final class Later {
  static int answer() {
    return 42;
  }
}
