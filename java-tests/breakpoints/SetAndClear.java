package breakpoints;

import cts.Agent;
import cts.Scenario;

final class SetAndClear implements Scenario {
  @Override
  public void run() {
    compute();
    Agent.call("set", "Code.triple", 5);
    Agent.call("set", "Code.triple", 0);
    Agent.call("set", "Code.triple", 1);
    Agent.call("set", "Code.negate", 1);
    compute();
    Agent.call("clear", "Code.triple", 1);
    compute();
    Agent.call("clear", "Code.triple", 0);
    Agent.call("clear", "Code.negate", 1);
    Agent.call("set", "Code.triple", 1);
    compute();
    Agent.call("clear", "Code.triple", 1);
    Agent.call("clear", "Code.triple", 5);
    compute();
  }

  private static void compute() {
    Agent.say("the result is", Code.negate(Code.triple(7)));
  }
}
