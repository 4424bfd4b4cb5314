package unwinding;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

/** A worker that holds monitors and loops, without a call, for long enough to be compiled. */
final class InLoop implements Scenario {
  private final Object lock = new Object();
  private volatile long turns;
  private volatile boolean stopped;
  private volatile Object garbage;

  synchronized long spin(int i, Object l) {
    if (turns > 0) {
      Agent.say("called again with", i, l);
      return 2;
    }
    i = -i;
    synchronized (lock) {
      while (!stopped) {
        // Some interpreters let a thread be suspended only where it calls or allocates.
        if (++turns % 4096 == 0) {
          garbage = new int[0];
        }
      }
    }
    Agent.say("the loop ended with", i, l);
    return 1;
  }

  @Override
  public void run() {
    Worker busy =
        new Worker("busy") {
          @Override
          public void run() {
            Agent.say("returned", spin(7, "text"));
            Agent.say("holds", Thread.holdsLock(InLoop.this), Thread.holdsLock(lock));
          }
        }.start();
    while (turns < 300_000) {
      Thread.yield();
    }
    Agent.call("interfere", busy.thread());
    stopped = true;
    busy.join();
  }
}
