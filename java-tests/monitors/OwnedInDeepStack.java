package monitors;

import cts.Scenario;

final class OwnedInDeepStack implements Scenario {
  private synchronized native void nativeMethod();

  /** Locks an array whose length is the depth that this frame will have. */
  private void descend(int depth) {
    synchronized (new byte[depth]) {
      if (depth > 1) {
        descend(depth - 1);
      } else {
        nativeMethod();
      }
    }
  }

  @Override
  public void run() {
    descend(300);
  }
}
