package memory;

import java.lang.reflect.Array;

final class VmObjectAllocPerThread extends ThreadFilter {
  static void allocate() {
    Heap.sink = Array.newInstance(Idle.class, 1);
  }

  @Override
  void provoke() {
    allocate();
  }
}
