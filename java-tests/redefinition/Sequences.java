package redefinition;

import cts.Agent;
import cts.Scenario;

final class Sequences implements Scenario {
  /** In a step with a plus, the hook stamps the class. */
  private static final String[] STEPS = {"retransform", "retransform+", "redefine", "redefine+"};

  private static String outcome(Class<?> type) {
    String version = (String) Change.versionOf(type);
    return version.substring(0, 1).concat(version.endsWith("its stamp") ? "+" : "");
  }

  private static void play(String load, String second, String third) {
    Agent.call("stamp", load.endsWith("+"));
    Class<?> type = Stamped.define(Stamped.version('A'));
    StringBuilder outcomes = new StringBuilder(outcome(type));
    char letter = 'A';
    for (String step : new String[] {second, third, "retransform"}) {
      Agent.call("stamp", step.endsWith("+"));
      if (step.startsWith("redefine")) {
        Change.to(type, Stamped.version(++letter));
      } else {
        Agent.call("retransform", type);
      }
      outcomes.append(' ').append(outcome(type));
    }
    Agent.say(load, second, third, "retransform:", outcomes.toString());
  }

  @Override
  public void run() {
    for (String load : new String[] {"load", "load+"}) {
      for (String second : STEPS) {
        for (String third : STEPS) {
          play(load, second, third);
        }
      }
    }
  }
}
