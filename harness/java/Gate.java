package cts;

/** A hand-over between threads: closed at first, and open for good once opened. */
public final class Gate {
  private boolean open;

  public synchronized void open() {
    open = true;
    notifyAll();
  }

  /** Waits until the gate is open. An interrupt stays pending. */
  public synchronized void await() {
    boolean interrupted = false;
    while (!open) {
      try {
        wait();
      } catch (InterruptedException interrupt) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
