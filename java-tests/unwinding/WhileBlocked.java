package unwinding;

import cts.Agent;
import cts.Scenario;
import cts.Threads;
import cts.Worker;

/** A worker that is blocked on entering a synchronized block, until after it has been unwound. */
final class WhileBlocked implements Scenario {
  final Object lock = new Object();
  int entries;

  long enter() {
    if (++entries > 1) {
      Agent.say("called again");
      return 2;
    }
    synchronized (lock) {
      Agent.say("in the block");
    }
    return 1;
  }

  @Override
  public void run() {
    Worker busy =
        new Worker("busy") {
          @Override
          public void run() {
            Agent.say("returned", enter());
            Agent.say("holds", Thread.holdsLock(lock));
          }
        };
    synchronized (lock) {
      Threads.awaitState(busy.start().thread(), Thread.State.BLOCKED);
      Agent.call("interfere", busy.thread());
    }
    busy.join();
  }
}
