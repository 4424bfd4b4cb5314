package threads;

import cts.Agent;
import cts.Scenario;

final class AtVmInit implements Scenario {
  @Override
  public void run() {
    Thread main = Thread.currentThread();
    Agent.say("Java has", main, "in", main.getThreadGroup(), "with", main.getContextClassLoader());
  }
}
