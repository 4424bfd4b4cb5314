package fields;

/** The fields of {@link Values}, as static ones. */
final class Statics {
  static boolean flag;
  static byte octet;
  static char letter;
  static short small;
  static int count;
  static long wide;
  static float single;
  static double precise;
  static Object reference;
  static int[] array;
}
