package threads;

import cts.Origin;
import cts.Scenario;

final class EachOrigin implements Scenario {
  @Override
  public void run() throws InterruptedException {
    for (Origin origin : Origin.ofPlatformThreads()) {
      origin.start(origin.name(), new Says()).join();
    }
  }
}
