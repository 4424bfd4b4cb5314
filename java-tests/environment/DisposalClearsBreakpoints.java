package environment;

import cts.Agent;
import cts.Scenario;

final class DisposalClearsBreakpoints implements Scenario {
  static int count;

  static void bump() {
    count = count + 1;
  }

  @Override
  public void run() {
    bump();
    Agent.call("dispose");
    bump();
    Agent.call("replace");
    bump();
  }
}
