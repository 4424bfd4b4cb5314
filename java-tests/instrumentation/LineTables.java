package instrumentation;

import cts.Agent;
import cts.Scenario;

final class LineTables implements Scenario {
  @Override
  public void run() {
    try {
      Tabled.work(3);
    } catch (IllegalStateException failure) {
      Agent.say("thrown at line", failure.getStackTrace()[0].getLineNumber());
    }
  }
}
