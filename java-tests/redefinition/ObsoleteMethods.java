package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class ObsoleteMethods implements Scenario {
  static int sink;

  abstract static class A {
    static {
      sink = 1;
      Agent.call("is obsolete", A.class);
      shared();
    }

    static void shared() {
      sink = 1;
      new Concrete();
    }

    A() {
      sink = 1;
      single();
    }

    void single() {
      sink = 1;
      locked();
    }

    synchronized void locked() {
      sink = 1;
      hidden();
    }

    private void hidden() {
      sink = 1;
      onOtherLines();
    }

    void onOtherLines() {
      int name = sink;
      withOtherIndices();
    }

    void withOtherIndices() {
      Agent.call("install and compare", type(), next());
    }

    abstract void absent();

    native void unbound();
  }

  abstract static class B {
    void withOtherIndices() {
      Agent.call("install and compare", type(), next());
    }

    static {
      sink = 2;
      Agent.call("is obsolete", B.class);
      shared();
    }

    static void shared() {
      sink = 2;
      new Concrete();
    }

    B() {
      sink = 2;
      single();
    }

    void single() {
      sink = 2;
      locked();
    }

    synchronized void locked() {
      sink = 2;
      hidden();
    }

    private void hidden() {
      sink = 2;
      onOtherLines();
    }

    void onOtherLines() {
      int otherName = sink;

      withOtherIndices();
    }

    abstract void absent();

    native void unbound();
  }

  static final class Concrete extends A {
    @Override
    void absent() {}
  }

  interface FaceA {
    default void byDefault() {
      sink = 1;
      Agent.call("install and compare", FaceA.class, Versions.of(FaceA.class, 'B'));
    }
  }

  interface FaceB {
    default void byDefault() {}
  }

  static Class<?> type() {
    return A.class;
  }

  static byte[] next() {
    return Versions.of(A.class, 'B');
  }

  @Override
  public void run() throws ClassNotFoundException {
    Agent.say("from A to B");
    Class.forName(A.class.getName());
    Agent.say("from B to B");
    A.shared();
    Agent.say("an interface");
    new FaceA() {}.byDefault();
  }
}
