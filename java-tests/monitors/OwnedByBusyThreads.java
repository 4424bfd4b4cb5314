package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.Worker;
import java.util.EnumSet;

final class OwnedByBusyThreads implements Scenario {
  static final class Owner extends Busy {
    private final Object outer = Agent.name("outer", new Object());

    Owner(Activity activity) {
      super(activity);
    }

    @Override
    public void run() {
      synchronized (outer) {
        super.run();
      }
    }
  }

  private volatile boolean isSpinning;

  /** Unlike a busy thread it calls nothing, so its depths stand still. */
  private void spin() {
    synchronized (Agent.name("outer", new Object())) {
      isSpinning = true;
      while (isSpinning) {}
    }
  }

  private void askWhileSpinning() {
    Worker spinner =
        new Worker("spinner") {
          @Override
          public void run() {
            spin();
          }
        }.start();
    while (!isSpinning) {
      Thread.yield();
    }
    Agent.call("owned", "RUNNING", spinner.thread());
    isSpinning = false;
    spinner.join();
  }

  @Override
  public void run() throws InterruptedException {
    synchronized (Agent.name("the caller's", new Object())) {
      askWhileSpinning();
      for (Activity activity : EnumSet.complementOf(EnumSet.of(Activity.RUNNING))) {
        Busy owner = new Owner(activity).start();
        Agent.call("owned", activity.name(), owner.thread());
        owner.finish();
      }
    }
  }
}
