package cts;

/** One of the test's own threads: a virtual one in a test's virtual variant. */
public abstract class Worker implements Scenario {
  private final String name;
  private Thread thread;

  protected Worker(String name) {
    this.name = name;
  }

  public final synchronized Thread thread() {
    if (thread == null) {
      Runnable body =
          new Runnable() {
            @Override
            public void run() {
              Main.runAndReport(Worker.this);
            }
          };
      thread =
          Agent.usesVirtualThreads() ? Threads.virtual(name, body) : Threads.platform(name, body);
    }
    return thread;
  }

  public final Worker start() {
    thread().start();
    return this;
  }

  public final void join() {
    try {
      thread().join();
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }
}
