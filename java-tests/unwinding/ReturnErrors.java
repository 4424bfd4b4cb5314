package unwinding;

import cts.Agent;

final class ReturnErrors extends EachResult {
  static native int anInt();

  static native long aLong();

  static native float aFloat();

  static native double aDouble();

  static native Object anObject();

  static native void nothing();

  @Override
  public void run() {
    super.run();
    nothing();
    Agent.say("the native methods returned", anInt(), aLong(), aFloat(), aDouble(), anObject());
    Agent.call("return from nothing");
  }
}
