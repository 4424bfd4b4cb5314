package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class UnlinkedClass implements Scenario {
  public static class Base {}

  static final class Unused extends Base {}

  @Override
  public void run() {
    label("Base", Base.class);
    Loader loader = label("loader", new Loader());
    Class<?> unused = label("Unused", loader.define("heap.UnlinkedClass$Unused"));
    Agent.call("walk", (Object) label("start", new Object[] {unused}));
  }
}
