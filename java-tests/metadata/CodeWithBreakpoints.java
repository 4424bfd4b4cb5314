package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class CodeWithBreakpoints implements Scenario {
  @Override
  public void run() {
    Specimen specimen = new Specimen();
    specimen.compareTo(specimen);
    Agent.call("set breakpoints", Specimen.class);
    Agent.call("set breakpoints", Loader.initialize(Raw.class));
    Classes.compare(Specimen.class, Raw.class);
    specimen.compareTo(specimen);
    Raw.lookup(3);
    Raw.wide();
    Classes.compare(Specimen.class, Raw.class);
  }
}
