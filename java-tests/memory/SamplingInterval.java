package memory;

import cts.Agent;
import cts.Scenario;

final class SamplingInterval implements Scenario {
  /** Chance strays from this by a factor of two less than once in 10^10 runs. */
  private static final int SAMPLES = 160;

  private static void measure(int kilobytes) {
    // The previous interval may run its course first.
    Heap.churn(12_000);
    Agent.call("take");
    Heap.churn(SAMPLES * kilobytes);
    int samples = (Integer) Agent.call("take");
    Agent.say(kilobytes, "KB: too few", samples < SAMPLES / 2, "too many", samples > SAMPLES * 2);
  }

  @Override
  public void run() {
    measure(512);
    for (int kilobytes : new int[] {16, 128}) {
      Agent.call("set", kilobytes * 1024);
      measure(kilobytes);
    }
  }
}
