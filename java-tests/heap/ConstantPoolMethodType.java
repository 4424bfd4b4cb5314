package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class ConstantPoolMethodType implements Scenario {
  @Override
  public void run() {
    label("first", Constants.first());
    label("method type", Constants.methodType());
    Agent.call("walk", label("start", Constants.class));
  }
}
