package metadata;

import cts.Agent;
import cts.Scenario;

final class MethodDeclarations implements Scenario {
  @Override
  public void run() {
    Agent.call("methods", Classes.initialize(Declared.class));
    Agent.call("methods", Classes.initialize(Declared.Contract.class));
    Agent.call("methods", Classes.initialize(Declared.Covariant.class));
  }
}
