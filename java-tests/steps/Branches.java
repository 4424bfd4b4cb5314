package steps;

import cts.Scenario;

final class Branches implements Scenario {
  @Override
  public void run() {
    Jumps.taken();
    Jumps.notTaken();
    Jumps.switches();
    Jumps.loop();
    Jumps.backwards();
    Jumps.subroutines();
    Jumps.largest();
  }
}
