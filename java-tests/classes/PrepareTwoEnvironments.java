package classes;

import cts.Scenario;

final class PrepareTwoEnvironments implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Class.forName("classes.Announcing");
  }
}
