package threads;

import cts.Agent;
import cts.Origin;
import cts.Scenario;
import cts.ThreadControl;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

final class OtherWaits implements Scenario {
  private static final long DAY = TimeUnit.DAYS.toMillis(1);

  private enum Way {
    SYNCHRONIZED_METHOD,
    JNI_MONITOR_ENTER,
    WAIT_WITH_NANOS,
    SLEEP_WITH_NANOS,
    PARK_WITH_BLOCKER,
    PARK_UNTIL
  }

  private static final class Waiter implements Scenario {
    private final Way way;
    private volatile boolean arrived;

    Waiter(Way way) {
      this.way = way;
    }

    @Override
    public void run() {
      try {
        arrived = true;
        while (!Thread.interrupted()) {
          waitOnce();
        }
      } catch (InterruptedException released) {
        // The usual end of a wait or a sleep.
      }
      Agent.say("then", ThreadControl.state(null));
    }

    private synchronized void enter() {}

    private void waitOnce() throws InterruptedException {
      if (way == Way.SYNCHRONIZED_METHOD) {
        enter();
      } else if (way == Way.JNI_MONITOR_ENTER) {
        Agent.call("enter by JNI", this);
      } else if (way == Way.WAIT_WITH_NANOS) {
        synchronized (way) {
          way.wait(DAY, 1);
        }
      } else if (way == Way.SLEEP_WITH_NANOS) {
        Thread.sleep(DAY, 1);
      } else if (way == Way.PARK_WITH_BLOCKER) {
        LockSupport.park(this);
      } else {
        LockSupport.parkUntil(System.currentTimeMillis() + DAY);
      }
    }
  }

  @Override
  public void run() throws InterruptedException {
    for (Way way : Way.values()) {
      Waiter waiter = new Waiter(way);
      Thread thread;
      synchronized (waiter) {
        thread = Origin.PLATFORM.start("waiter", waiter);
        while (!waiter.arrived || thread.getState() == Thread.State.RUNNABLE) {
          Thread.yield();
        }
        Agent.say(way.name(), ThreadControl.state(thread));
        thread.interrupt();
      }
      thread.join();
    }
  }
}
