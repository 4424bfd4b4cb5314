package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class FieldDeclarations implements Scenario {
  @Override
  public void run() {
    Agent.call("fields", Loader.initialize(Declared.class));
    Agent.call("fields", Loader.initialize(Declared.Contract.class));
    Agent.call("fields", Loader.initialize(Declared.Colour.class));
    Agent.call("generic", Loader.initialize(Generic.class));
  }
}
