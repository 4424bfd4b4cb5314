package unwinding;

import cts.Agent;
import cts.Scenario;

final class ReturnWrongClass implements Scenario {
  @Override
  public void run() {
    Agent.say("returned", Results.aText(new Object()));
    Agent.say("returned", Results.numbers(new Object[0]));
    Agent.say("returned", Results.ints(new long[0]));
  }
}
