package instrumentation;

/** Each transformation leaves its stamp in this class's constant. */
final class Stamped {
  static String stamps() {
    return "stamps:......";
  }
}
