package memory;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

/** Enables an event for one of two threads that both cause it. */
abstract class ThreadFilter implements Scenario {
  private final Gate enabled = new Gate();
  private boolean chosenGotIt;

  abstract void provoke();

  private boolean getsEvent() {
    provoke();
    return (Boolean) Agent.call("has event");
  }

  @Override
  public final void run() {
    Worker chosen =
        new Worker("chosen") {
          @Override
          public void run() {
            enabled.await();
            chosenGotIt = getsEvent();
          }
        }.start();
    Agent.call("enable", chosen.thread());
    Agent.say("another thread gets it:", getsEvent());
    enabled.open();
    chosen.join();
    Agent.call("enable", (Object) null);
    Agent.say("the chosen thread gets what enabling for all gives:", chosenGotIt == getsEvent());
  }
}
