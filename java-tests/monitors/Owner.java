package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;

/** A busy thread that owns the monitor "outer" throughout. */
final class Owner extends Busy {
  final Object outer = Agent.name("outer", new Object());

  Owner(Activity activity) {
    super(activity);
  }

  @Override
  public void run() {
    synchronized (outer) {
      super.run();
    }
  }
}
