package virtual;

import cts.Agent;
import cts.Origin;
import cts.Scenario;
import cts.Spinner;
import cts.ThreadControl;

final class StopAtEvent implements Scenario {
  // Made in advance, so that the exception cannot strike in class loading.
  private static final Spinner SPINNER = new Spinner();

  private static void meetBreakpoint() {
    // The exception need not strike at once.
    SPINNER.run();
  }

  @Override
  public void run() throws InterruptedException {
    Scenario body =
        new Scenario() {
          @Override
          public void run() {
            try {
              meetBreakpoint();
            } catch (Error sent) {
              Thread.yield();
              Agent.say("caught", sent);
            }
          }
        };
    Thread thread = Origin.VIRTUAL.start("target", body);
    ThreadControl.awaitSuspension(thread);
    String result = ThreadControl.stop(thread, Agent.name("the exception", new Error()));
    Agent.say(result, ThreadControl.resume(thread));
    thread.join();
  }
}
