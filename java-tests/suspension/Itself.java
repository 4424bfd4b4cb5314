package suspension;

import cts.Scenario;

final class Itself implements Scenario {
  @Override
  public void run() {
    SelfSuspension.callWith(new Object[] {null});
    SelfSuspension.callWith(SelfSuspension.SELF);
  }
}
