package breakpoints;

import cts.Agent;
import cts.Scenario;

final class ActiveFrames implements Scenario {
  private final Runnable inside = new Runnable() {
    @Override
    public void run() {
      Agent.call("inside");
    }
  };

  @Override
  public void run() {
    Code.caller(inside);
  }
}
