package memory;

import cts.Agent;
import cts.Scenario;
import cts.Worker;
import java.lang.reflect.Array;

final class HeapExhausted implements Scenario {
  private static final int TOO_MANY = 1 << 25;

  private static native Object byJni(int length);

  private static Object allocate(int way) {
    switch (way) {
      case 0:
        return new long[TOO_MANY];
      case 1:
        return new Object[2][TOO_MANY];
      case 2:
        return Array.newInstance(String.class, TOO_MANY);
      case 3:
        return byJni(TOO_MANY);
      default:
        throw new OutOfMemoryError();
    }
  }

  @Override
  public void run() {
    String[] ways = {"newarray", "multianewarray", "reflection", "JNI", "a plain throw"};
    for (int way = 0; way < ways.length; way++) {
      try {
        Heap.sink = allocate(way);
      } catch (OutOfMemoryError expected) {
        Agent.say("caught after", ways[way]);
      }
    }
    new Worker("other") {
      @Override
      public void run() {
        Exhaustion.exhaust();
      }
    }.start().join();
  }
}
