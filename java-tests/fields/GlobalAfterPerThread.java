package fields;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class GlobalAfterPerThread implements Scenario {
  @Override
  public void run() {
    Gate started = new Gate();
    Gate mayGo = new Gate();
    Worker bystander =
        new Worker("bystander") {
          @Override
          public void run() {
            started.open();
            mayGo.await();
            Counter.mark();
          }
        }.start();
    started.await();
    Agent.call("enable FieldAccess", Thread.currentThread());
    Agent.call("enable FieldAccess");
    Agent.call("enable FieldModification");
    Counter.mark();
    mayGo.open();
    bystander.join();
  }
}
