package monitors;

import cts.Agent;
import cts.Origin;
import cts.Scenario;

final class UsageEntries implements Scenario {
  private static void disturb(Object lock, String how) throws InterruptedException {
    if (how.equals("hashed")) {
      System.identityHashCode(lock);
    } else if (how.equals("waited on")) {
      lock.wait(1);
    } else {
      Crowd.enter(Origin.PLATFORM, "contender", lock);
    }
  }

  @Override
  public void run() throws InterruptedException {
    for (String how : new String[] {"hashed", "contended", "waited on"}) {
      Object lock = new Object();
      synchronized (lock) {
        synchronized (lock) {
          disturb(lock, how);
          Agent.call("owner", how, lock);
          synchronized (lock) {
            Agent.call("owner", how.concat(" and entered"), lock);
          }
        }
        Agent.call("owner", how.concat(" and exited"), lock);
      }
    }
  }
}
