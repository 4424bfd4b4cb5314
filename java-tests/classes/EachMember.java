package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class EachMember implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    for (String name : new String[] {"Mixed", "Covariant", "Contract", "Empty"}) {
      Agent.call("list", Classes.initialize("Members$".concat(name)));
    }
    Agent.call("list", Classes.initialize("Assembled"));
    Agent.call("list", Classes.initialize("Kind$Annotation"));
    Agent.call("list", Loader.initialize(new Loader().define("classes.Staged")));
  }
}
