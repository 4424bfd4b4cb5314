package cts;

/** Counts its turns in a loop, until it is told to finish or an exception takes it out. */
public final class Spinner implements Scenario {
  private volatile long turns;
  private volatile boolean finished;

  @Override
  public void run() {
    while (!finished) {
      turn();
    }
  }

  public long turns() {
    return turns;
  }

  /** Returns once the spinning thread has made this many further turns. */
  public void awaitTurns(long count) {
    for (long start = turns; turns < start + count; ) {
      Thread.yield();
    }
  }

  public void finish() {
    finished = true;
  }

  // A method of its own, because some JVMs cannot halt a loop that calls nothing.
  private void turn() {
    turns++;
  }
}
