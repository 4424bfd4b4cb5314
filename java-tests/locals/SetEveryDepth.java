package locals;

import cts.Agent;

final class SetEveryDepth extends Levels {
  @Override
  void step() {
    Agent.call("write", 1, "i", 0, "j", 0L);
    Agent.call("write", 5, "i", -5, "j", -50L, "f", -0.5f, "d", -0.05, "l", new String("five"));
    Agent.call("write", 3, "i", -3, "j", -30L);
    Agent.call("write", 1, "i", -1, "j", -10L, "l", new String("one"));
    Agent.call("write", 2, "f", -0.2f, "d", -0.02);
    Agent.call("collect");
    Agent.call("read");
  }
}
