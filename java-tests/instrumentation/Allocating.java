package instrumentation;

/** Each instruction that allocates, in straight-line code. */
final class Allocating {
  Allocating(Object part) {}

  static Object nested() {
    return new Allocating(new StringBuilder());
  }

  static void primitiveArrays() {
    Object array = new boolean[1];
    array = new byte[1];
    array = new char[1];
    array = new short[1];
    array = new int[1];
    array = new long[1];
    array = new float[1];
    array = new double[0];
  }

  static Object references() {
    return new Allocating[2];
  }

  static Object matrix() {
    return new long[2][3][];
  }
}
