package frames;

import cts.Scenario;

final class PopByException implements Scenario {
  private final Throwable exception = new IllegalStateException();

  @Override
  public void run() {
    Throwing.catches(exception);
  }
}
