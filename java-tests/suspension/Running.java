package suspension;

import cts.Agent;
import cts.Origin;
import cts.Scenario;
import cts.Spinner;
import cts.ThreadControl;

final class Running implements Scenario {
  private final Spinner spinner = new Spinner();
  private final Thread thread = Origin.WORKER.unstarted("spinner", spinner);

  private void suspendAfter(long turns) {
    spinner.awaitTurns(turns);
    String suspended = ThreadControl.suspend(thread);
    long whenSuspended = spinner.turns();
    ThreadControl.letOthersRun();
    System.gc();
    Agent.say(suspended, ThreadControl.state(thread), "moved", spinner.turns() - whenSuspended);
    Agent.say(ThreadControl.resume(thread), ThreadControl.state(thread));
  }

  @Override
  public void run() throws InterruptedException {
    thread.start();
    suspendAfter(1);
    suspendAfter(1_000_000);
    spinner.finish();
    thread.join();
  }
}
