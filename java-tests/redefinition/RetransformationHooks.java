package redefinition;

import cts.Agent;
import cts.Scenario;

final class RetransformationHooks implements Scenario {
  private static Class<?> load(String stamps) {
    Agent.call("stamp", stamps);
    Class<?> type = Stamped.define(Stamped.version('A'));
    Agent.say("loaded as", Change.versionOf(type));
    return type;
  }

  private static void retransform(Class<?> type, String stamps) {
    Agent.call("stamp", stamps);
    Agent.call("retransform", type);
    Agent.say("retransformed to", Change.versionOf(type));
  }

  @Override
  public void run() {
    Class<?> type = load("1i2");
    retransform(type, "3j4");
    retransform(type, " j ");
    type = load(" i ");
    retransform(type, "1j2");
    retransform(type, " j3");
    Agent.call("disable");
    retransform(type, "4j5");
  }
}
