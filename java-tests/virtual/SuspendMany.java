package virtual;

import cts.Agent;
import cts.Scenario;
import cts.ThreadControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

final class SuspendMany implements Scenario {
  private final Crowd crowd = new Crowd(600);

  /** Writes the first and last position of the suspended threads, and their number. */
  private void report(String result) {
    List<Integer> suspended = new ArrayList<>();
    for (int index = 0; index < crowd.threads.length; index++) {
      if (ThreadControl.isSuspended(crowd.threads[index])) {
        suspended.add(index);
      }
    }
    int count = suspended.size();
    if (count == 0) {
      Agent.say(result, "leaves none");
    } else {
      Agent.say(result, "leaves", count, "from", suspended.get(0), "to", suspended.get(count - 1));
    }
  }

  private Object[] range(int from, int to) {
    return Arrays.copyOfRange(crowd.threads, from, to);
  }

  @Override
  public void run() throws InterruptedException {
    crowd.gather();
    report(AllVirtual.suspendExcept(range(0, 270)));
    System.gc();
    report(AllVirtual.resumeExcept(range(300, 560)));
    report(AllVirtual.resumeExcept());
    crowd.disperse();
  }
}
