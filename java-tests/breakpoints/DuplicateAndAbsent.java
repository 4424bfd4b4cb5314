package breakpoints;

import cts.Agent;
import cts.Scenario;

final class DuplicateAndAbsent implements Scenario {
  @Override
  public void run() {
    Agent.call("clear", "Code.triple", 0);
    Agent.call("set", "Code.triple", 0);
    Agent.call("set", "Code.triple", 0);
    Agent.call("clear", "Code.triple", 1);
    Agent.call("clear", "Code.negate", 0);
    Code.triple(1);
    Agent.call("set", "Code.triple", 0);
    Agent.call("clear", "Code.triple", 0);
    Code.triple(1);
    Agent.call("clear", "Code.triple", 0);
  }
}
