package methods;

import cts.Scenario;

final class MethodKinds implements Scenario {
  interface Shape {
    int declared();

    default int inherited() {
      return declared();
    }

    static int shared() {
      return 2;
    }
  }

  abstract static class Base implements Shape {
    int value = 1;

    @Override
    public int declared() {
      return value;
    }

    Object covariant() {
      return null;
    }
  }

  static final class Derived extends Base {
    @Override
    public int declared() {
      return super.declared() + secret();
    }

    @Override
    String covariant() {
      return "text";
    }

    private int secret() {
      return 10;
    }

    void set(int newValue) {
      value = newValue;
    }

    void empty() {}

    static synchronized void locked() {}

    static int count(long... values) {
      return values.length;
    }
  }

  @Override
  public void run() {
    Derived derived = new Derived();
    derived.set(3);
    ((Shape) derived).inherited();
    Shape.shared();
    ((Base) derived).covariant();
    derived.empty();
    Derived.locked();
    Derived.count(1, 2);
  }
}
