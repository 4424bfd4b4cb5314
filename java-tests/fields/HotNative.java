package fields;

import cts.Agent;
import cts.Scenario;

/** Calls a native method until it is compiled, and once more to start watching from inside it. */
final class HotNative implements Scenario {
  int count;

  private native void increment(boolean startsWatching);

  @Override
  public void run() {
    Agent.name("counter", this);
    for (int call = 0; call < 30_000; call++) {
      increment(false);
    }
    increment(true);
  }
}
