package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Holder;
import cts.Origin;
import cts.Scenario;
import cts.Threads;

final class ContendedMonitor implements Scenario {
  private static synchronized void staticMethod() {}

  private static void askWhileBlocked(String heading, Object lock, Scenario entering)
      throws InterruptedException {
    Holder holder = Holder.take(lock);
    Thread thread = Origin.WORKER.start("contender", entering);
    Threads.awaitState(thread, Thread.State.BLOCKED);
    Agent.call("ask", heading, thread);
    holder.release();
    thread.join();
  }

  @Override
  public void run() throws InterruptedException {
    for (Activity activity : Activity.values()) {
      Busy busy = new Busy(activity).start();
      Agent.call("ask", activity.name(), busy.thread());
      busy.finish();
    }
    askWhileBlocked(
        "at a static method",
        ContendedMonitor.class,
        new Scenario() {
          @Override
          public void run() {
            staticMethod();
          }
        });
    Object array = Agent.name("array", new int[0]);
    Jni.enter(array);
    Jni.exit(array);
    askWhileBlocked(
        "at MonitorEnter",
        array,
        new Scenario() {
          @Override
          public void run() {
            Jni.enter(array);
            Jni.exit(array);
          }
        });
    Contest.prepare(array);
    synchronized (array) {
      Agent.call("ask", "after entering", null);
      array.wait(1);
      Agent.call("ask", "after waiting", Thread.currentThread());
    }
  }
}
