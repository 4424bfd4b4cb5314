package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Gate;
import cts.Loader;
import cts.Scenario;
import cts.Threads;
import cts.Worker;

final class Roots implements Scenario {
  private final Gate mayEnd = new Gate();
  private Object[] kept;

  @Override
  public void run() throws InterruptedException {
    Gate started = new Gate();
    Worker waiting =
        new Worker("waiting") {
          @Override
          public void run() {
            started.open();
            mayEnd.await();
          }
        }.start();
    started.await();
    kept =
        new Object[] {
          label("global", new Node()),
          label("global array", new long[3]),
          label("released", new Node()),
          label("weak", new Node()),
          label("String", String.class),
          label("Node", new Loader().define("heap.Node")),
          label("main", Thread.currentThread()),
          label("waiting", waiting.thread()),
          label("unstarted", Threads.platform("unstarted", null))
        };
    label("long[]", long[].class);
    label("Thread", Thread.class);
    Agent.call("walk");
    mayEnd.open();
    waiting.join();
  }
}
