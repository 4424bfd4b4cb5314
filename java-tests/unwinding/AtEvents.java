package unwinding;

import cts.Agent;
import cts.Scenario;

final class AtEvents implements Scenario {
  private static int read = 1;
  private static int written;

  static synchronized int victim(RuntimeException exception) {
    written = read;
    try {
      throw exception;
    } catch (IllegalStateException caught) {
      Agent.say("the handler runs");
    }
    return 1;
  }

  @Override
  public void run() {
    while (Agent.call("again").equals(true)) {
      Agent.say("returned", victim(new IllegalStateException()));
      if (Thread.holdsLock(AtEvents.class)) {
        Agent.say("the monitor is still held");
      }
    }
  }
}
