package capabilities;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class Changing implements Scenario {
  @Override
  public void run() {
    Agent.say("runs", Subject.version());
    Agent.call("change", Subject.class, Loader.classFile("capabilities.Subject"));
    Agent.say("runs", Subject.version());
  }
}
