package frames;

import cts.Agent;
import cts.Scenario;

final class PopWhileDisabled implements Scenario {
  static void returnsUnseen() {
    Agent.call("enable");
    Agent.call("notify");
    Agent.call("disable");
  }

  static void throwsUnseen() {
    Agent.call("notify");
    Agent.call("disable");
    throw new IllegalStateException();
  }

  static void neverEnabled() {
    Agent.call("disable");
    Agent.call("notify");
  }

  static void enables(String after) {
    Agent.say("enabling after", after);
    Agent.call("enable");
  }

  static void enabledInTime() {
    Agent.call("disable");
    Agent.call("notify");
    Agent.call("enable");
  }

  @Override
  public void run() {
    returnsUnseen();
    enables("a return");
    try {
      throwsUnseen();
    } catch (IllegalStateException expected) {
      enables("an exception");
    }
    neverEnabled();
    enables("a request without the event");
    enabledInTime();
  }
}
