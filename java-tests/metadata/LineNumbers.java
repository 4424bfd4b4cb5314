package metadata;

import cts.Agent;
import cts.Scenario;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

final class LineNumbers implements Scenario {
  /** The entries are pairs of a location and a line. */
  private static void add(Fixture fixture, String name, int length, int... entries) {
    MethodVisitor method = fixture.startStatic(name, "()V");
    Label[] labels = Fixture.fill(method, length, 0);
    for (int index = 0; index < entries.length; index += 2) {
      method.visitLineNumber(entries[index + 1], labels[entries[index]]);
    }
  }

  @Override
  public void run() {
    Fixture fixture = new Fixture("Lines");
    add(fixture, "<clinit>", 1, 0, 7);
    add(fixture, "backward", 4, 0, 30, 1, 20, 2, 30, 3, 29);
    add(fixture, "far", 65_535, 0, 1, 31, 8, 63, 16, 256, 32_768, 32_768, 2, 65_534, 65_535);
    add(fixture, "late", 9, 5, 300);
    add(fixture, "unsorted", 9, 8, 3, 0, 1, 4, 2);
    Agent.call("methods", fixture.define());

    Fixture stripped = new Fixture("Stripped");
    add(stripped, "bare", 2);
    Agent.call("methods", stripped.define());
  }
}
