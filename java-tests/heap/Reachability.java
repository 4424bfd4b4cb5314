package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;
import cts.Threads;
import cts.Worker;
import java.util.concurrent.Semaphore;

final class Reachability implements Scenario {
  static final ThreadLocal<Object> PER_THREAD = new ThreadLocal<>();
  static Object global;
  static volatile Object sink;

  private final Semaphore holding = new Semaphore(0);
  private final Semaphore mayEnd = new Semaphore(0);

  private static void makeGarbage() {
    Node first = label("garbage", new Node());
    first.link(label("garbage in a cycle", new Node()).link(first, global), null);
  }

  @Override
  public void run() {
    label("Node", Node.class);
    global = label("in a static field", new Node());
    PER_THREAD.set(label("in a thread-local variable", new Node()));
    Worker other =
        new Worker("other") {
          @Override
          public void run() {
            Object local = label("in a parked thread's frame", new Node());
            holding.release();
            mayEnd.acquireUninterruptibly();
            sink = local;
          }
        }.start();
    holding.acquireUninterruptibly();
    Threads.awaitState(other.thread(), Thread.State.WAITING);
    new Worker("litterer") {
      @Override
      public void run() {
        makeGarbage();
      }
    }.start().join();
    Object local = label("in this thread's frame", new Node());
    synchronized (label("locked", new Node())) {
      Agent.call("walk");
    }
    sink = local;
    mayEnd.release();
    other.join();
  }
}
