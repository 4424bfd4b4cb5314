package metadata;

import cts.Agent;
import cts.Scenario;

final class OptionalOutputs implements Scenario {
  abstract static class Box<T> {
    T content;

    abstract T take();
  }

  @Override
  public void run() {
    Agent.call("ask", Classes.initialize(Box.class));
  }
}
