package monitors;

import cts.Scenario;

final class OwnedInHotMethod implements Scenario {
  /** Asks in some of the calls. The agent chooses, so that the method has no branch. */
  private static native void look(int call);

  private static void lockBriefly(int call) {
    synchronized (new Object()) {
      look(call);
    }
  }

  @Override
  public void run() {
    for (int call = 0; call < 1_000_000; call++) {
      lockBriefly(call);
    }
  }
}
