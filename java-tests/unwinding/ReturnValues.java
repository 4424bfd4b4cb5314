package unwinding;

import cts.Agent;
import cts.Scenario;

final class ReturnValues implements Scenario {
  static final class Constructed {
    int stage = 1;

    Constructed() {
      Agent.call("unwind");
      stage = 2;
    }

    /** Ends with a long and a double on its operand stack. */
    synchronized long withOperands(long j, double d) {
      return j + (long) (d + (Agent.call("unwind", -j) == null ? 1 : 2));
    }
  }

  /** Results has only static methods that hold no lock. */
  static final class Locked {
    synchronized int anInt() {
      Agent.call("unwind", -1);
      return 1;
    }

    synchronized float aFloat() {
      Agent.call("unwind", -2f);
      return 1;
    }

    synchronized double aDouble() {
      Agent.call("unwind", -3.0);
      return 1;
    }

    synchronized Object anObject() {
      Agent.call("unwind", "four");
      return null;
    }
  }

  @Override
  public void run() {
    Agent.say("boolean", Results.aBoolean(1), Results.aBoolean(0));
    Agent.say("byte", Results.aByte(-128), Results.aByte(127));
    Agent.say("char", Results.aChar(0xffff), Results.aChar(0));
    Agent.say("short", Results.aShort(-32_768), Results.aShort(32_767));
    Agent.say("int", Results.anInt(Integer.MIN_VALUE), Results.anInt(0x1234_5678), Results.anInt(0));
    Agent.say("long", Results.aLong(0x8765_4321_0fed_cba9L), Results.aLong(0xffff_ffffL));
    Agent.say("float", Results.aFloat(-0.0f), Results.aFloat(Float.MIN_VALUE));
    Agent.say("double", Results.aDouble(-0.0), Results.aDouble(Math.PI));
    Agent.say(
        "not numbers",
        Results.aFloat(Float.intBitsToFloat(0x7fc1_2345)),
        Results.aDouble(Double.longBitsToDouble(0x7ff8_1234_5678_9abcL)));
    Agent.say("object", Results.anObject(Agent.name("scenario", this)), Results.anObject(null));
    Agent.say("subtypes", Results.aText("text"), Results.anObject(new int[0]));
    Agent.say("arrays", Results.numbers(new Number[0]), Results.ints(new int[0]));
    Results.nothing();
    Locked locked = new Locked();
    Agent.say("locked", locked.anInt(), locked.aFloat(), locked.aDouble(), locked.anObject());
    Agent.say("still held:", Thread.holdsLock(locked));
    Constructed constructed = new Constructed();
    long waiting = 1L << 40;
    Agent.say("stage", constructed.stage, "sum", waiting + constructed.withOperands(6, 0.5));
  }
}
