package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class CodeThatHasRun implements Scenario {
  private final byte[] classFile = Loader.classFile("metadata.Specimen");
  private final Specimen specimen = new Specimen();

  @Override
  public void run() throws Throwable {
    Agent.call("compare", Specimen.class, classFile);
    specimen.exercise();
  }
}
