package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class ConstantPool implements Scenario {
  @Override
  public void run() {
    label("first", Constants.first());
    label("Node", Constants.type());
    label("after a long", Constants.afterLong());
    label("Node[]", Constants.arrayType());
    Agent.call("walk", label("start", Constants.class));
  }
}
