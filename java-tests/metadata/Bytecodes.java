package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class Bytecodes implements Scenario {
  @Override
  public void run() {
    Agent.call("methods", Loader.initialize(Raw.class));
    Raw.empty();
    Raw.pairs(new char[1]);
    Raw.lookup(202);
    Raw.table(1);
    Raw.wide();
  }
}
