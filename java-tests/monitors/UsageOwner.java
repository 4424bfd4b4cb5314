package monitors;

import cts.Agent;
import cts.Holder;
import cts.Scenario;

final class UsageOwner implements Scenario {
  private static void ask(String heading, Object lock) {
    Agent.call("owner", heading, lock);
  }

  private static void nest(Object lock, int entries, String heading) {
    synchronized (lock) {
      if (entries > 1) {
        nest(lock, entries - 1, heading);
      } else {
        ask(heading, lock);
      }
    }
  }

  private static synchronized void staticMethod() {
    nest(UsageOwner.class, 1, "a class");
  }

  @Override
  public void run() throws InterruptedException {
    Object lock = new Object();
    ask("never used", lock);
    nest(lock, 1, "once");
    nest(lock, 3, "in three frames");
    nest(new Object(), 300, "in many frames");
    ask("released", lock);
    staticMethod();
    Object array = new int[0];
    Holder holder = Holder.take(array);
    ask("by another thread", array);
    holder.release();
    ask("its owner has ended", array);
  }
}
