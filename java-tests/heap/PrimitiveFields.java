package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class PrimitiveFields implements Scenario {
  static final class Values {
    static boolean staticZ = true;
    static byte staticB = Byte.MIN_VALUE;
    static char staticC = '\u8001';
    static short staticS = Short.MIN_VALUE;
    static int staticI = Integer.MIN_VALUE;
    static volatile long staticJ = Long.MIN_VALUE + 1;
    static float staticF = -1.1f;
    static double staticD = Double.MIN_VALUE;
    static final int CONSTANT = 0x1234_5678;

    boolean z;
    private byte b;
    protected char c;
    public short s;
    transient int i;
    volatile long j;
    float f;
    double d;
  }

  @Override
  public void run() {
    label("Values", Values.class);
    Values full = label("full", new Values());
    full.z = true;
    full.b = -2;
    full.c = '\ufffe';
    full.s = -0x1234;
    full.i = -0x1234_5678;
    full.j = 0x1234_5678_9abc_def0L;
    full.f = -0.0f;
    full.d = 1.1;
    Agent.call("walk", label("start", new Node().link(full, new Values())));
  }
}
