package capabilities;

import cts.Agent;
import cts.Scenario;

final class Binding implements Scenario {
  static native int answer();

  @Override
  public void run() {
    Agent.say("answer", answer());
  }
}
