package memory;

import cts.Agent;
import cts.Scenario;
import java.util.ArrayList;
import java.util.List;

final class VmObjectAlloc implements Scenario {
  @Override
  public void run() throws Exception {
    List<String> repeated = new ArrayList<>();
    for (Maker maker : Maker.values()) {
      if (Maker.events(maker.make()) > 1) {
        repeated.add(maker.name());
      }
    }
    Agent.say("more than one event for", repeated.toString());
  }
}
