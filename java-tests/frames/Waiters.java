package frames;

import cts.Gate;
import cts.Threads;
import cts.Worker;
import java.util.concurrent.CountDownLatch;

/** Two workers that stay put, one in Object.wait and one parked, until they are released. */
final class Waiters {
  private final Gate gate = new Gate();
  private final CountDownLatch latch = new CountDownLatch(1);

  final Worker waiting = settled(new Waiting());
  final Worker parked = settled(new Parked());

  final class Waiting extends Worker {
    Waiting() {
      super("waiting");
    }

    @Override
    public void run() {
      await(gate);
    }
  }

  final class Parked extends Worker {
    Parked() {
      super("parked");
    }

    @Override
    public void run() throws InterruptedException {
      park(latch);
    }
  }

  static void await(Gate gate) {
    gate.await();
  }

  static void park(CountDownLatch latch) throws InterruptedException {
    latch.await();
  }

  private static Worker settled(Worker worker) {
    Threads.awaitState(worker.start().thread(), Thread.State.WAITING);
    return worker;
  }

  void release() {
    gate.open();
    latch.countDown();
    waiting.join();
    parked.join();
  }
}
