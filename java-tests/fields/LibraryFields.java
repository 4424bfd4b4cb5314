package fields;

import cts.Agent;
import cts.Scenario;
import java.util.EventObject;

final class LibraryFields implements Scenario {
  @Override
  public void run() {
    EventObject event = new EventObject("origin");
    Agent.say(event.getSource());
    Agent.say(System.err != null);
  }
}
