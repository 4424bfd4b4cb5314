package capabilities;

import cts.Agent;
import cts.Scenario;

final class InFrame implements Scenario {
  int frame(int local) {
    Agent.call("in frame", this);
    return local;
  }

  @Override
  public void run() {
    Agent.say("returned", Agent.name("receiver", this).frame(5));
  }
}
