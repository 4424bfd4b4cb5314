package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class FrameRoots implements Scenario {
  static volatile Object sink;

  static long threadId() {
    return Thread.currentThread().getId();
  }

  static native void holdInNative();

  static void holdInJava(long padding) {
    Object local = label("in Java", new Node());
    Agent.call("walk");
    sink = local;
  }

  @Override
  public void run() {
    label("Node", Node.class);
    label("int[]", int[].class);
    new Worker("holder") {
      @Override
      public void run() {
        label("holder", thread());
        holdInNative();
      }
    }.start().join();
  }
}
