package classes;

import cts.Agent;

final class LiveSearch extends Search {
  @Override
  public void run() {
    look("extra.First");
    Agent.call("add");
    super.run();
  }
}
