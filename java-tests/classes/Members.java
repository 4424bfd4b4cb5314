package classes;

import java.util.RandomAccess;

/** Classes with members of each kind, in an order that no sorting gives. */
final class Members {
  static class Base implements Cloneable, Kind.Interface {
    static int inheritedStatic;
    protected int inherited;

    Object covariant() {
      return null;
    }
  }

  abstract static class Mixed extends Base implements RandomAccess, Runnable, Kind.Interface {
    private byte zebra;
    static final long CONSTANT = 1;
    public volatile Object mango;
    transient double apple;
    private static Object[] quince = {};
    protected final boolean banana = true;
    int inherited;

    native void zulu();

    Mixed(int unused) {}

    private static void mike(long unused) {}

    abstract void alpha();

    private Mixed() {}

    protected synchronized void yankee(Object... unused) {}

    static void mike() {}
  }

  static final class Covariant extends Base implements Cloneable {
    @Override
    String covariant() {
      return null;
    }
  }

  interface Contract extends RandomAccess, Cloneable {
    Object FIRST = new Object();
    int SECOND = 2;

    void required();

    default void optional() {}

    static void shared() {}
  }

  static final class Empty extends Base {}
}
