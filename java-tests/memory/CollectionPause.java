package memory;

import cts.Agent;
import cts.Scenario;
import cts.Worker;
import java.nio.ByteBuffer;

final class CollectionPause implements Scenario {
  private volatile int steps;
  private volatile boolean running = true;

  @Override
  public void run() {
    ByteBuffer progress = (ByteBuffer) Agent.call("progress");
    Worker runner =
        new Worker("runner") {
          @Override
          public void run() {
            while (running) {
              progress.putInt(0, steps++);
            }
          }
        }.start();
    while (steps < 2) {
      Thread.yield();
    }
    Heap.collect();
    Heap.collect();
    running = false;
    runner.join();
    Agent.say("collected twice");
  }
}
