package methods;

final class Thrower {
  private Thrower() {}

  static void fail() {
    throw new IllegalStateException();
  }

  static int answer() {
    return 42;
  }

  static void passOn() {
    fail();
  }

  static void recover() {
    try {
      fail();
    } catch (IllegalStateException expected) {
      answer();
    }
  }
}
