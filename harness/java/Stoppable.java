package cts;

/** A busy thread that does not end until it has caught what StopThread sends it. */
public final class Stoppable extends Busy {
  private volatile boolean spared;
  private volatile Throwable caught;

  public Stoppable(Activity activity) {
    super(activity);
  }

  /** Sends an error named "the exception". If the VM refuses, the thread may end without it. */
  public String stop() {
    String result = ThreadControl.stop(thread(), Agent.name("the exception", new Error()));
    spared = !result.equals("NONE");
    return result;
  }

  /** What the thread has caught so far, or null. */
  public Throwable caught() {
    return caught;
  }

  @Override
  public void run() {
    try {
      super.run();
      // An asynchronous exception need not strike at once.
      while (!isSpared()) {}
    } catch (Throwable sent) {
      caught = sent;
    }
  }

  private boolean isSpared() {
    return spared;
  }
}
