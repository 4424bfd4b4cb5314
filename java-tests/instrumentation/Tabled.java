package instrumentation;

import cts.Agent;

/** The expected traces name this file's lines. */
final class Tabled {
  private Tabled() {}

  static void work(int count) {
    Agent.call("look");
    int[] numbers = new int[count];
    Agent.call("look");
    for (int index = 7; index < 9; index++) {
      Object inner = new Tabled();
      Agent.call("look");
    }
    long wide = 0x1_0000_0002L;
    Agent.call("look");
    throw new IllegalStateException();
  }
}
