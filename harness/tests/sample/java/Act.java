package sample;

final class Act implements cts.Scenario {
  @Override
  public void run() {
    cts.Agent.call("act");
  }
}
