package codemaps;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Threads;
import cts.Worker;
import java.util.concurrent.Semaphore;

/** Two workers that each hold a token of their own, and one that they share with main. */
final class StacksOfThreads implements Scenario {
  private final Gate gate = new Gate();
  private final Semaphore permits = new Semaphore(0);
  private volatile Token handedOver;

  void hold(Token own, Token shared, Runnable action) {
    handedOver = null;
    own.lend(1, shared, action);
    own.use();
    shared.use();
  }

  private Worker start(String name, Token shared, Runnable stay) {
    handedOver = shared;
    Worker worker =
        new Worker(name) {
          @Override
          public void run() {
            hold(Token.of(name), handedOver, stay);
          }
        }.start();
    Threads.awaitState(worker.thread(), Thread.State.WAITING);
    return worker;
  }

  private void walkWith(Token shared) {
    Runnable await =
        new Runnable() {
          @Override
          public void run() {
            gate.await();
          }
        };
    Runnable park =
        new Runnable() {
          @Override
          public void run() {
            permits.acquireUninterruptibly();
          }
        };
    Worker waiting = start("waiting", shared, await);
    Worker parked = start("parked", shared, park);
    Agent.call("collect");
    Agent.call("walk", Thread.currentThread(), parked.thread(), waiting.thread());
    shared.use();
    gate.open();
    permits.release();
    waiting.join();
    parked.join();
  }

  @Override
  public void run() {
    walkWith(Token.of("shared"));
  }
}
