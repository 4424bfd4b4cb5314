package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class NativeThreadStates implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Activity activity : Activity.values()) {
      for (Origin origin : new Origin[] {Origin.ATTACHED, Origin.AGENT}) {
        Busy busy = new Busy(activity).start(origin, "busy");
        String state = busy.state();
        busy.finish();
        Agent.say(activity.name(), origin.name(), state, "and then", busy.state());
      }
    }
  }
}
