package unwinding;

import cts.Agent;
import cts.Scenario;

final class Stepped implements Scenario {
  static int caller() {
    return -callee(2);
  }

  static int callee(int argument) {
    return argument + 1;
  }

  @Override
  public void run() {
    Agent.say("returned", caller());
  }
}
