package classes;

final class Failing {
  static final int QUOTIENT = 1 / Integer.parseInt("0");
}
