package errors;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Threads;

/** Gives the agent a valid handle of each kind, and a frame with a local of each type. */
final class Samples implements Scenario {
  static Throwable exception() {
    return new IllegalStateException();
  }

  static void offerThreadsThatAreNotAlive(boolean virtual) throws InterruptedException {
    Runnable nothing = new Thread();
    Thread thread = virtual ? Threads.virtual("idle", nothing) : Threads.platform("idle", nothing);
    Agent.call("not alive", "unstarted", thread);
    thread.start();
    thread.join();
    Agent.call("not alive", "ended", thread);
  }

  void frame(Object object, int integer, long wide, float single, double real) {
    Thread current = Thread.currentThread();
    Agent.call(
        "samples",
        current,
        new Thread(),
        current.getThreadGroup(),
        exception(),
        new Sample().getClass(),
        Loader.classFile("errors.Sample"));
  }

  @Override
  public void run() {
    frame(this, 1, 2, 3, 4);
  }
}
