package unwinding;

import cts.Agent;
import cts.Scenario;
import cts.Worker;
import java.util.concurrent.locks.ReentrantLock;

final class Cleanup implements Scenario {
  private static int entries;

  private final Object shared = new Object();
  private final Object nested = new Object();
  private final Object contended = new Object();
  private final ReentrantLock library = new ReentrantLock();

  private final Worker contender =
      new Worker("contender") {
        @Override
        public void run() {
          synchronized (contended) {
            Agent.say("got the monitor");
          }
        }
      };

  /** Does not yield: what a yield does to a virtual thread's frames has tests of its own. */
  private void blockContender() {
    Thread thread = contender.start().thread();
    while (thread.getState() != Thread.State.BLOCKED) {
      continue;
    }
  }

  synchronized void withBlocks() {
    if (++entries > 1) {
      return;
    }
    library.lock();
    try {
      synchronized (shared) {
        synchronized (nested) {
          synchronized (contended) {
            synchronized (nested) {
              blockContender();
              Agent.call("unwind");
              Agent.say("the method goes on");
            }
          }
        }
      }
    } finally {
      Agent.say("the finally block runs");
    }
  }

  static synchronized void inHandler() {
    try {
      throw new IllegalStateException();
    } catch (IllegalStateException caught) {
      if (++entries == 1) {
        Agent.call("unwind");
      }
    }
  }

  @Override
  public void run() {
    synchronized (shared) {
      withBlocks();
      Agent.say("entries", entries);
      Agent.say("holds the receiver:", Thread.holdsLock(this));
      Agent.say("holds the blocks:", Thread.holdsLock(nested), Thread.holdsLock(contended));
      Agent.say("holds the library's lock:", library.isHeldByCurrentThread());
      Agent.say("holds the caller's monitor:", Thread.holdsLock(shared));
    }
    Agent.say("and after the caller's block:", Thread.holdsLock(shared));
    if (!Thread.holdsLock(contended)) {
      contender.join();
    }
    entries = 0;
    inHandler();
    Agent.say("entries", entries);
    Agent.say("holds the class:", Thread.holdsLock(Cleanup.class));
  }
}
