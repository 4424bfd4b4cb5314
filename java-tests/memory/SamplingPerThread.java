package memory;

final class SamplingPerThread extends ThreadFilter {
  @Override
  void provoke() {
    for (int piece = 0; piece < 100; piece++) {
      Heap.sink = new Idle[25_000];
    }
  }
}
