package capabilities;

/** Its methods are straight-line code, whose locations no compiler varies. */
final class Subject {
  int count;

  static String version() {
    return "first";
  }

  int twice(int value) {
    return value + value;
  }

  void bump() {
    count = count + 1;
  }

  void fail(RuntimeException failure) {
    throw failure;
  }
}
