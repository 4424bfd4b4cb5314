package locals;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class SetNamesake implements Scenario {
  public static final class Twin {
    public Twin() {}
  }

  static void hold(Twin twin, Object namesake) {
    Agent.call("write", 0, "twin", namesake);
    Agent.say("Java sees", twin);
  }

  @Override
  public void run() throws ReflectiveOperationException {
    Object namesake = new Loader().define(Twin.class.getName()).getConstructor().newInstance();
    hold(Agent.name("the original", new Twin()), Agent.name("the namesake", namesake));
  }
}
