package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class MethodDeclarations implements Scenario {
  @Override
  public void run() {
    Agent.call("methods", Loader.initialize(Declared.class));
    Agent.call("methods", Loader.initialize(Declared.Contract.class));
    Agent.call("methods", Loader.initialize(Declared.Covariant.class));
  }
}
