package threads;

import cts.Gate;
import cts.Threads;

/** A thread in a group of the test's choice, which lives until its gate opens. */
final class Member extends Thread {
  private final Gate mayEnd;

  Member(ThreadGroup group, String name, Gate mayEnd) {
    super(group, Threads.ownName(name));
    this.mayEnd = mayEnd;
  }

  Member started() {
    start();
    return this;
  }

  @Override
  public void run() {
    mayEnd.await();
  }
}
