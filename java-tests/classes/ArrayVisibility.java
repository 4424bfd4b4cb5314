package classes;

import cts.Agent;
import cts.Scenario;

final class ArrayVisibility implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    for (String name : new String[] {"Kind$Plain", "Kind$Private", "Kind$Protected"}) {
      Class<?> component = Classes.load(name);
      for (int dimensions = 1; dimensions <= 2; dimensions++) {
        Agent.call("compare", component, Classes.arrayOf(component));
        component = Classes.arrayOf(component);
      }
    }
  }
}
