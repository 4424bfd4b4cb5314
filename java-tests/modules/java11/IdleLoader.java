package modules;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.List;

final class IdleLoader implements Scenario {
  @Override
  public void run() {
    Module unnamed = new Loader().getUnnamedModule();
    Agent.say("listed:", List.of((Module[]) Agent.call("all modules")).contains(unnamed));
  }
}
