package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class ClassObjects implements Scenario {
  static long counter;
  static Object anchor = int.class;

  @Override
  public void run() {
    Object[] classes = {
      label("Class", Class.class),
      label("ClassObjects", ClassObjects.class),
      label("Scenario", Scenario.class),
      label("Node[]", Node[].class),
      label("int", int.class)
    };
    Agent.call("walk", (Object) label("start", classes));
  }
}
