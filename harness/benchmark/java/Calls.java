/** Makes as many calls as its argument says. */
public class Calls {
  static long tree(long calls) {
    long left = calls / 2;
    long right = calls - 1 - left;
    return 1 + (left > 0 ? tree(left) : 0) + (right > 0 ? tree(right) : 0);
  }

  public static void main(String[] arguments) {
    tree(Long.parseLong(arguments[0]));
  }
}
