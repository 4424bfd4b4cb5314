package locals;

import cts.Agent;
import cts.Scenario;

final class NativeReceivers implements Scenario {
  native void plain(long argument, NativeReceivers next);

  synchronized native void locked(long argument, NativeReceivers next);

  void proceed(NativeReceivers next) {
    if (next != null) {
      next.locked(2, null);
    } else {
      Agent.call("receivers");
    }
  }

  @Override
  public void run() {
    Agent.name("first", this).plain(1, Agent.name("second", new NativeReceivers()));
  }
}
