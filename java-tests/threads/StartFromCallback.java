package threads;

import cts.Scenario;
import cts.Threads;

final class StartFromCallback implements Scenario {
  // Made in advance, because a thread that is ending may have no group to pass on.
  private static final Thread[] CHILDREN = {
    Threads.platform("early", new Says()), Threads.platform("late", new Says())
  };
  private static int next;

  static void runNextChild() throws InterruptedException {
    Says.runToEnd(CHILDREN[next++]);
    System.gc();
  }

  @Override
  public void run() throws InterruptedException {
    Says.runToEnd("parent");
  }
}
