package metadata;

import cts.Agent;
import cts.Scenario;

final class FieldDeclarations implements Scenario {
  @Override
  public void run() {
    Agent.call("fields", Classes.initialize(Declared.class));
    Agent.call("fields", Classes.initialize(Declared.Contract.class));
    Agent.call("fields", Classes.initialize(Declared.Colour.class));
    Agent.call("generic", Classes.initialize(Generic.class));
  }
}
