package locals;

import cts.Agent;
import cts.Threads;
import cts.Worker;
import java.util.concurrent.CountDownLatch;

/** A worker that stays parked until it is released. A virtual one has no carrier meanwhile. */
final class Parked extends Worker {
  private final CountDownLatch latch = new CountDownLatch(1);

  private Parked() {
    super("parked");
  }

  static Parked startAndPark() {
    Parked parked = new Parked();
    Threads.awaitState(parked.start().thread(), Thread.State.WAITING);
    return parked;
  }

  void park(int i, long j, float f, double d, Object l) throws InterruptedException {
    latch.await();
    Agent.say("Java sees", i, j, f, d, l);
  }

  void release() {
    latch.countDown();
    join();
  }

  @Override
  public void run() throws InterruptedException {
    park(1, 2, 3, 4, new String("five"));
  }
}
