package frames;

import cts.Agent;
import cts.Scenario;

final class WaitingThreads implements Scenario {
  @Override
  public void run() {
    Waiters waiters = new Waiters();
    Agent.call("look at", waiters.waiting.thread());
    Agent.call("look at", waiters.parked.thread());
    waiters.release();
  }
}
