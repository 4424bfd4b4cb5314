package metadata;

import cts.Scenario;

final class ThrowableFields implements Scenario {
  @Override
  public void run() {
    Classes.compareLibrary(Throwable.class);
  }
}
