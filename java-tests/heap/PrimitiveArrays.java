package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class PrimitiveArrays implements Scenario {
  @Override
  public void run() {
    long[] wide = new long[70_000];
    wide[65_536] = 1;
    wide[69_999] = -1;
    Object[] arrays = {
      label("booleans", new boolean[] {true, false, true}),
      label("bytes", new byte[] {Byte.MIN_VALUE, 0, Byte.MAX_VALUE}),
      label("chars", new char[] {'\uffff', 0, 'a'}),
      label("shorts", new short[] {Short.MIN_VALUE, 0x1234, -1}),
      label("ints", new int[] {Integer.MIN_VALUE, 0x1234_5678, -1}),
      label("longs", new long[] {Long.MIN_VALUE, 0x1234_5678_9abc_def0L, -1}),
      label("floats", new float[] {-0.0f, Float.NaN, 1.1f}),
      label("doubles", new double[] {-0.0, Double.NEGATIVE_INFINITY, 1.1}),
      label("empty", new short[0]),
      label("single", new byte[] {-1}),
      label("wide", wide)
    };
    for (int index = 0; index < 8; index++) {
      label(arrays[index].getClass().getSimpleName(), arrays[index].getClass());
    }
    Agent.call("walk", (Object) label("start", arrays));
  }
}
