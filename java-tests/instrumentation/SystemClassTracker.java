package instrumentation;

import cts.Agent;

final class SystemClassTracker extends BootTracking {
  @Override
  void track() {
    watch();
    Observed.exercise();
  }

  /** Apart, so that verifying the scenario cannot load the system class. */
  static final class Observed {
    static void exercise() {
      java.util.concurrent.Phaser phaser = new java.util.concurrent.Phaser(1);
      Agent.say("phase", phaser.arrive(), "then", phaser.arrive());
      Agent.say("tracked", timesReceived(phaser));
    }
  }
}
