package fields;

import cts.Agent;
import cts.Scenario;

final class FieldKinds implements Scenario {
  interface Constants {
    Object SHARED = new Object();
  }

  enum Colour {
    RED
  }

  @Override
  public void run() {
    new Kinds();
    Agent.say(Constants.SHARED, Colour.RED);
  }
}
