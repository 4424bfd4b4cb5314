package methods;

import cts.Scenario;
import java.lang.ref.WeakReference;

final class RuntimeIntrinsics implements Scenario {
  private final WeakReference<Object> reference = new WeakReference<>(this);
  private final int[] array = new int[2];

  void calls() {
    reference.get();
    Thread.currentThread();
    getClass();
    System.identityHashCode(this);
    System.arraycopy(array, 0, array, 1, 1);
    System.nanoTime();
    Float.floatToRawIntBits(1);
    Double.longBitsToDouble(1);
  }

  @Override
  public void run() {
    calls();
  }
}
