package threads;

import cts.Agent;
import cts.Scenario;
import cts.Spinner;

final class StopItself implements Scenario {
  private final Throwable inNative = Agent.name("in native", new Error());
  private final Throwable atBreakpoint = Agent.name("at the breakpoint", new Error());

  private static native void stop(Thread thread, Throwable exception);

  private static void meetBreakpoint() {}

  @Override
  public void run() {
    Spinner spinner = new Spinner();
    for (Throwable exception : new Throwable[] {inNative, atBreakpoint}) {
      try {
        if (exception == inNative) {
          stop(Thread.currentThread(), exception);
        } else {
          meetBreakpoint();
        }
        // The exception need not strike at once.
        spinner.run();
      } catch (Error sent) {
        Agent.call("report", sent);
      }
    }
  }
}
