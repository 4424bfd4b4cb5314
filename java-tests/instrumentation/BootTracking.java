package instrumentation;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.Arrays;

/** A scenario whose instrumented system classes call BootTracker. */
abstract class BootTracking implements Scenario {
  @Override
  public final void run() {
    Agent.call("define in bootstrap loader", Loader.classFile("instrumentation.BootTracker"));
    BootTracker.receive(null);
    track();
  }

  abstract void track();

  static void watch() {
    Arrays.fill(BootTracker.RECEIVED, null);
    BootTracker.watched = Thread.currentThread();
  }

  static int timesReceived(Object object) {
    int times = 0;
    for (Object received : BootTracker.RECEIVED) {
      times += received == object ? 1 : 0;
    }
    return times;
  }
}
