package locals;

import cts.Agent;

final class GetEveryDepth extends Levels {
  @Override
  void step() {
    Agent.call("read");
  }
}
