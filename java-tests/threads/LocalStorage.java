package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class LocalStorage implements Scenario {
  private static final Thread CURRENT = null;

  private static void set(int environment, Thread thread, long pointer) {
    Agent.call("set", environment, thread, pointer);
  }

  private static void show(Thread thread) {
    Agent.call("show", thread);
  }

  @Override
  public void run() throws InterruptedException {
    Thread main = Thread.currentThread();
    show(CURRENT);
    set(0, CURRENT, 0xfedc_ba98_7654_3211L);
    show(main);
    set(1, main, 1);
    show(CURRENT);

    for (Origin origin : new Origin[] {Origin.WORKER, Origin.ATTACHED, Origin.AGENT}) {
      Busy other =
          new Busy(Activity.PARKED) {
            @Override
            public void run() {
              super.run();
              show(CURRENT);
              show(main);
            }
          }.start(origin, origin.name());
      show(other.thread());
      set(0, other.thread(), 2);
      set(0, other.thread(), -1);
      set(1, other.thread(), 0x1_0000_0000L);
      System.gc();
      show(other.thread());
      other.finish();
    }

    set(0, CURRENT, 0);
    show(CURRENT);
  }
}
