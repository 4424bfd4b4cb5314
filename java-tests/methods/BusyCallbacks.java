package methods;

import cts.Agent;
import cts.Scenario;

final class BusyCallbacks implements Scenario {
  static String fresh(char[] letters) {
    return new String(letters);
  }

  static double half(long value) {
    return value / 2.0;
  }

  @Override
  public void run() {
    Agent.say("the caller gets", fresh(new char[] {'n', 'e', 'w'}));
    Agent.say("the caller gets", half(-5));
  }
}
