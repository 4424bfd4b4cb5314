package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class ArrayElements implements Scenario {
  @Override
  public void run() {
    label("Node[]", Node[].class);
    label("Node[][]", Node[][].class);
    Node item = label("item", new Node());
    Node[] wide = label("wide", new Node[70_000]);
    for (int index : new int[] {0, 127, 128, 256, 32_768, 65_536, 69_999}) {
      wide[index] = item;
    }
    Node[][] rows = label("rows", new Node[][] {label("empty", new Node[0]), null, wide});
    Object[] start = label("start", new Object[] {rows, null, label("nulls", new Node[3])});
    start[1] = start;
    Agent.call("walk", (Object) start);
  }
}
