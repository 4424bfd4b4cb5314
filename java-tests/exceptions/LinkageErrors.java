package exceptions;

import cts.Scenario;

final class LinkageErrors implements Scenario {
  @Override
  public void run() {
    Unlinkable.members();
  }
}
