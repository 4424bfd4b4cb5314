package metadata;

import cts.Agent;
import cts.Scenario;

final class SourceFiles implements Scenario {
  private static Class<?> from(String sourceFile) {
    Fixture fixture = new Fixture("Made");
    fixture.visitSource(sourceFile, null);
    return fixture.define();
  }

  @Override
  public void run() {
    Class<?>[] types = {
      SourceFiles.class, Declared.Contract.class, Declared.Colour.class, Agent.class,
      from("Other language.kt"), from("Gr\u00f6\u00dfe\u20ac\ud835\udc65.java"), from(null),
      SourceFiles[].class, int[][].class, int.class, void.class
    };
    for (Class<?> type : types) {
      Agent.call("ask", type);
    }
  }
}
