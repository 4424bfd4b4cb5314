package capabilities;

import cts.Agent;
import cts.Scenario;

final class Wrapping implements Scenario {
  static native int wrappedanswer();

  static int answer() {
    return wrappedanswer();
  }

  @Override
  public void run() {
    Agent.say("answer", answer());
  }
}
