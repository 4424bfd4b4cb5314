package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class OptionalOutputs implements Scenario {
  abstract static class Box<T> {
    T content;

    abstract T take();
  }

  @Override
  public void run() {
    Agent.call("ask", Loader.initialize(Box.class));
  }
}
