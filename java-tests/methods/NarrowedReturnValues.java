package methods;

import cts.Agent;
import cts.Scenario;

final class NarrowedReturnValues implements Scenario {
  @Override
  public void run() {
    Agent.say("the caller gets", Narrowing.toBoolean(2));
    Agent.say("the caller gets", Narrowing.toBoolean(3));
    Narrowing.toByte(0x1234_5680);
    Narrowing.toChar(0x1234_8000);
    Narrowing.toShort(0x1234_8000);
  }
}
