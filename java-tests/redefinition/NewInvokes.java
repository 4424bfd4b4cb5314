package redefinition;

import cts.Agent;
import cts.Scenario;

final class NewInvokes implements Scenario {
  interface FaceA {
    static char ofInterface() {
      return 'A';
    }

    default char byDefault() {
      return 'A';
    }

    char implemented();
  }

  interface FaceB {
    char implemented();

    default char byDefault() {
      return 'B';
    }

    static char ofInterface() {
      return 'B';
    }
  }

  static class BaseA implements FaceA {
    final char constructed;

    BaseA() {
      constructed = 'A';
    }

    static native int registered();

    static char shared() {
      return 'A';
    }

    char inherited() {
      return 'A';
    }

    char overridden() {
      return 'A';
    }

    char overloaded(int unused) {
      return 'A';
    }

    char overloaded(long unused) {
      return 'a';
    }

    final char sealed() {
      return hidden();
    }

    private char hidden() {
      return 'A';
    }

    synchronized char locked() {
      return 'A';
    }

    @Override
    public char implemented() {
      return 'A';
    }
  }

  /** Its methods are in the reverse order. */
  static class BaseB implements FaceA {
    final char constructed;

    @Override
    public char implemented() {
      return 'B';
    }

    synchronized char locked() {
      return Thread.holdsLock(this) ? 'B' : '?';
    }

    private char hidden() {
      return 'B';
    }

    final char sealed() {
      return hidden();
    }

    char overloaded(long unused) {
      return 'b';
    }

    char overloaded(int unused) {
      return 'B';
    }

    char overridden() {
      return 'B';
    }

    char inherited() {
      return 'B';
    }

    static char shared() {
      return 'B';
    }

    static native int registered();

    BaseB() {
      constructed = 'B';
    }
  }

  static class Derived extends BaseA {
    @Override
    char overridden() {
      return Character.toLowerCase(super.overridden());
    }
  }

  /** Is first loaded after the change. */
  static final class Late extends Derived {
    static BaseA create() {
      return new Late();
    }
  }

  private static void callEach(String title, BaseA base) {
    FaceA face = base;
    char[] ofClass = {
      new Derived().constructed, BaseA.shared(), base.inherited(), base.overridden(),
      base.overloaded(0), base.overloaded(0L), base.sealed(), base.locked(), face.implemented()
    };
    char[] ofInterface = {FaceA.ofInterface(), face.byDefault(), base.byDefault()};
    Agent.say(title, new String(ofClass), new String(ofInterface), BaseA.registered());
  }

  @Override
  public void run() {
    Agent.call("register", BaseA.class);
    BaseA base = new BaseA();
    BaseA derived = new Derived();
    callEach("at first", base);
    callEach("in a subclass", derived);
    Change.to(BaseA.class, 'B');
    callEach("class changed", base);
    callEach("in a subclass", derived);
    Change.to(FaceA.class, 'B');
    callEach("interface changed", base);
    callEach("in a subclass", derived);
    callEach("in a new subclass", Late.create());
    Change.to(BaseA.class, 'A');
    callEach("class changed back", base);
  }
}
