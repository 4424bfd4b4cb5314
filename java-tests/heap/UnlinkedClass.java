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
    Agent.call("walk", label("start", loader.define("heap.UnlinkedClass$Unused")));
  }
}
