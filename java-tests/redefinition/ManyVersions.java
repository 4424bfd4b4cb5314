package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;

final class ManyVersions implements Scenario {
  private static final int FIRST = 1000;
  private static final int LAST = 1040;

  static final class A {
    /** Returns how many frames, from this one up, ended with the constant that they began with. */
    static int descend(int version) {
      int above = version < LAST ? changeAndDescend(version + 1) : 0;
      return above + (label(version).equals("version 1000") ? 1 : 0);
    }
  }

  static String label(int version) {
    return "version ".concat(Integer.toString(version));
  }

  static int changeAndDescend(int version) {
    byte[] template = Versions.of(A.class, 'A');
    Change.to(A.class, Versions.edited(template, label(FIRST), label(version)));
    if (version == LAST) {
      System.gc();
    }
    return A.descend(version);
  }

  @Override
  public void run() {
    Agent.say("frames with their own constant", A.descend(FIRST));
  }
}
