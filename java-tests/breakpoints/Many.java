package breakpoints;

import cts.Agent;
import cts.Scenario;

final class Many implements Scenario {
  @Override
  public void run() {
    change("set", 0, 1);
    change("clear", 0, 2);
    change("clear", 1, 2);
  }

  private static void change(String how, int first, int stride) {
    Agent.call("change", how, first, stride);
    Idler.idle();
    Agent.call("report");
  }
}
