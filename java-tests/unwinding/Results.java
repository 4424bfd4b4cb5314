package unwinding;

import cts.Agent;

/** A method for each type of result, which asks to be ended with the value that it is given. */
final class Results {
  private Results() {}

  static boolean aBoolean(int forced) {
    Agent.call("unwind", forced);
    return false;
  }

  static byte aByte(int forced) {
    Agent.call("unwind", forced);
    return 1;
  }

  static char aChar(int forced) {
    Agent.call("unwind", forced);
    return 1;
  }

  static short aShort(int forced) {
    Agent.call("unwind", forced);
    return 1;
  }

  static int anInt(int forced) {
    Agent.call("unwind", forced);
    return 1;
  }

  static long aLong(long forced) {
    Agent.call("unwind", forced);
    return 1;
  }

  static float aFloat(float forced) {
    Agent.call("unwind", forced);
    return 1;
  }

  static double aDouble(double forced) {
    Agent.call("unwind", forced);
    return 1;
  }

  static Object anObject(Object forced) {
    Agent.call("unwind", forced);
    return "own";
  }

  static CharSequence aText(Object forced) {
    Agent.call("unwind", forced);
    return "own";
  }

  static Number[] numbers(Object forced) {
    Agent.call("unwind", forced);
    return null;
  }

  static int[] ints(Object forced) {
    Agent.call("unwind", forced);
    return null;
  }

  static void nothing() {
    Agent.call("unwind");
    Agent.say("the void method goes on");
  }
}
