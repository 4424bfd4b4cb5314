package metadata;

import cts.Agent;
import cts.Scenario;

final class MethodSizes implements Scenario {
  @Override
  public void run() {
    Fixture fixture = new Fixture("Sizes");
    Fixture.fill(fixture.startStatic("<clinit>", "()V"), 2, 3);
    Fixture.fill(fixture.startStatic("empty", "()V"), 1, 0);
    Fixture.fill(fixture.visitMethod(0, "instance", "()V", null, null), 2, 1);
    for (String type : new String[] {"Z", "B", "C", "S", "I", "F", "J", "D"}) {
      Fixture.fill(fixture.startStatic("takes" + type, "(" + type + ")V"), 3, 4);
    }
    Fixture.fill(fixture.startStatic("arrays", "([J[[D[LJ;)V"), 256, 256);
    Fixture.fill(fixture.startStatic("classes", "(LJ;LD;Ljava/lang/Double;)V"), 257, 32_768);
    Fixture.fill(fixture.visitMethod(0, "mixed", "(JIDLD;)V", null, null), 32_769, 7);
    String longs = new String(new char[127]).replace('\0', 'J');
    Fixture.fill(fixture.visitMethod(0, "utmost", "(" + longs + ")V", null, null), 65_535, 65_535);
    Agent.call("methods", fixture.define());
    Agent.call("abstract");
  }
}
