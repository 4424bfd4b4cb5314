package redefinition;

import cts.Agent;
import cts.Scenario;
import java.util.function.Supplier;

final class EveryClass implements Scenario {
  @Override
  public void run() {
    // The class of a lambda is one that a VM may keep unmodifiable.
    Supplier<String> lambda = () -> "the lambda works";
    Agent.say(lambda.get());
    Agent.call("retransform all");
    Agent.say(lambda.get());
  }
}
