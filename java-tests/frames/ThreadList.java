package frames;

import cts.Agent;
import cts.Scenario;

final class ThreadList implements Scenario {
  @Override
  public void run() {
    Waiters waiters = new Waiters();
    Thread parked = waiters.parked.thread();
    Agent.call("list", parked, Thread.currentThread(), waiters.waiting.thread(), parked);
    waiters.release();
  }
}
