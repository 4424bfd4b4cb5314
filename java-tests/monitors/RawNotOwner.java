package monitors;

import cts.Agent;
import cts.Scenario;
import cts.Worker;

final class RawNotOwner implements Scenario {
  private final RawMonitor monitor = new RawMonitor("shared");

  private void tryEach(String heading) {
    Agent.say(heading);
    monitor.exit();
    monitor.await(1);
    monitor.wakeOne();
    monitor.wakeAll();
  }

  @Override
  public void run() {
    tryEach("never entered");
    monitor.enter();
    monitor.enter();
    new Worker("stranger") {
      @Override
      public void run() {
        tryEach("owned by another thread");
        monitor.destroy();
      }
    }.start().join();
    Agent.say("still", monitor.exitFully(), "entries");
    tryEach("released");
    monitor.destroy();
  }
}
