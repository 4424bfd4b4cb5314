package unwinding;

import cts.Agent;
import cts.Scenario;

/** One call for each ForceEarlyReturn function. */
class EachResult implements Scenario {
  @Override
  public void run() {
    Agent.say("returned", Results.anInt(0x8765_4321));
    Agent.say("returned", Results.aLong(0x1234_5678_9abc_def0L));
    Agent.say("returned", Results.aFloat(-0.1f));
    Agent.say("returned", Results.aDouble(Math.PI));
    Agent.say("returned", Results.anObject("forced"));
    Results.nothing();
  }
}
