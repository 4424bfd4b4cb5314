package classes;

/** A class of each kind. None needs another of the test's classes in order to initialize. */
final class Kind {
  static class Plain {}

  abstract static class Abstract {}

  interface Interface {}

  interface WithDefault {
    default void act() {}
  }

  @interface Annotation {}

  enum Enumeration {
    ONE
  }

  static final class Generic<K extends Number & Comparable<K>, V> extends ThreadLocal<V[]>
      implements Cloneable {}

  static final class Failure extends Error {
    private static final long serialVersionUID = 1;
  }

  static final class Native {
    static native void unbound();
  }

  final class Inner {}

  private static final class Private {}

  protected static class Protected {}

  /** Their classes are Kind$1Local and Kind$1. */
  static Object[] inMethod() {
    class Local {}
    return new Object[] {new Local(), new Object() {}};
  }
}
