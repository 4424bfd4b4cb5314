package classes;

import cts.Agent;
import cts.Scenario;

final class EventsByKind implements Scenario {
  private static final String[] KINDS = {
    "Plain", "Abstract", "Interface", "WithDefault", "Annotation", "Enumeration", "Generic",
    "Failure", "Native", "Inner", "Private", "1Local", "1"
  };

  @Override
  public void run() throws ClassNotFoundException {
    for (String kind : KINDS) {
      Classes.initialize("Kind$".concat(kind));
      Agent.call("history", kind, Classes.initialize("Kind$".concat(kind)));
    }
  }
}
