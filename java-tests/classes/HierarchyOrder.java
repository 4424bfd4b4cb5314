package classes;

import cts.Scenario;

final class HierarchyOrder implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Class.forName("classes.Family$Leaf");
  }
}
