package codemaps;

import cts.Agent;
import cts.Scenario;

final class Operands implements Scenario {
  static int stop() {
    Agent.call("collect");
    Agent.call("walk");
    return 1;
  }

  static void useBoth(Token lower, long gap, Token upper, int stopped) {
    lower.use();
    upper.use();
  }

  @Override
  public void run() {
    useBoth(Token.of("lower"), 1, Token.of("upper"), stop());
  }
}
