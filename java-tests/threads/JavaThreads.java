package threads;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class JavaThreads implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Thread ended = Says.runToEnd("runnable");
    Says.runToEnd(Threads.platform("empty", null));
    Says.runToEnd(new Thread(null, new Says(), Threads.ownName("sized"), 4 << 20));
    Says.runToEnd(new Thread(new ThreadGroup("other"), new Says(), Threads.ownName("grouped")));

    Thread daemon = Threads.platform("daemon", new Says());
    daemon.setDaemon(true);
    daemon.setPriority(Thread.MAX_PRIORITY);
    Says.runToEnd(daemon);

    Says.runToEnd(
        new Thread(Threads.ownName("subclass")) {
          @Override
          public void run() {
            try {
              Says.runToEnd("grandchild");
            } catch (InterruptedException interrupted) {
              throw new IllegalStateException(interrupted);
            }
          }
        });

    Threads.platform("unstarted", new Says()).run();
    try {
      ended.start();
    } catch (IllegalThreadStateException refused) {
      Agent.say("no second start");
    }
  }
}
