package capabilities;

import cts.Scenario;

final class Doubling implements Scenario {
  private final Subject subject = new Subject();

  @Override
  public void run() {
    subject.twice(21);
  }
}
