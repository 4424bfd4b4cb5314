package redefinition;

/** Versions of a class that differ in nothing but what they answer. */
final class Plain {
  static final class A {
    static String version() {
      return "A";
    }
  }

  static final class B {
    static String version() {
      return "B";
    }
  }

  static final class C {
    static String version() {
      return "C";
    }
  }
}
