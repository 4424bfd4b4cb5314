package fields;

import cts.Agent;

final class Counter {
  static int shared;
  int count;

  /** Reads at 2 and writes at 7. */
  void increment() {
    count++;
  }

  /** Reads at 0 and writes 1 at 5. */
  static void mark() {
    shared |= 1;
  }

  /** Does what {@link #increment} does, with JNI. */
  native void incrementNatively();

  static Counter named(String name) {
    return Agent.name(name, new Counter());
  }
}
