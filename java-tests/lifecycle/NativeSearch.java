package lifecycle;

import cts.Agent;
import cts.Scenario;

/** The test's agent answers 1, and the library that the program loads answers 2. */
final class NativeSearch implements Scenario {
  static native int inAgent();

  static native int inBoth();

  @Override
  public void run() {
    System.load((String) Agent.call("library"));
    Agent.say("only in the agent:", inAgent(), "in both:", inBoth());
  }
}
