package classes;

import cts.Agent;
import java.util.RandomAccess;

final class Staged implements Cloneable, RandomAccess {
  static long shared;
  Object own;

  static {
    Agent.say("initializing");
  }

  native void act();
}
