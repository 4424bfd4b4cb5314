package locals;

import cts.Agent;
import cts.Scenario;

final class AbsentTable implements Scenario {
  abstract static class Empty {
    static void withoutVariables() {}

    abstract void withoutCode(int argument);
  }

  @Override
  public void run() throws ClassNotFoundException {
    Empty.withoutVariables();
    Agent.call("size", Class.forName("locals.Bare"), "hold");
    Agent.call("size", Empty.class, "withoutVariables");
    Agent.call("size", Empty.class, "withoutCode");
  }
}
