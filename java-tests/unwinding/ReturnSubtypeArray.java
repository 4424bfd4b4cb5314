package unwinding;

import cts.Agent;
import cts.Scenario;

final class ReturnSubtypeArray implements Scenario {
  static Object[] objects(Object forced) {
    Agent.call("unwind", forced);
    return null;
  }

  @Override
  public void run() {
    Agent.say("returned", Results.numbers(new Long[0]));
    Agent.say("returned", objects(new String[0]));
    Agent.say("returned", objects(new int[0][]));
  }
}
