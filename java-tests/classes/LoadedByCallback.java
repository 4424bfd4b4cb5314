package classes;

import cts.Scenario;

final class LoadedByCallback implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Classes.initialize("Announcing");
  }
}
