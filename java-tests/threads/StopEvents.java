package threads;

import cts.Agent;
import cts.Scenario;
import cts.Spinner;
import cts.ThreadControl;
import cts.Worker;

final class StopEvents implements Scenario {
  private final Spinner spinner = new Spinner();

  private void shield() {
    try {
      spinner.run();
    } catch (IllegalStateException sent) {
      Agent.say("caught", sent);
    }
  }

  @Override
  public void run() {
    for (long turns : new long[] {1, 1_000_000}) {
      Worker target =
          new Worker("target") {
            @Override
            public void run() {
              shield();
            }
          }.start();
      spinner.awaitTurns(turns);
      ThreadControl.stop(target.thread(), Agent.name("it", new IllegalStateException()));
      target.join();
    }
  }
}
