package metadata;

import cts.Agent;
import cts.Scenario;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

final class Variables implements Scenario {
  private MethodVisitor method;
  private Label[] labels;

  private void add(int start, int end, int slot, String name, String type, String generic) {
    method.visitLocalVariable(name, type, generic, labels[start], labels[end], slot);
  }

  @Override
  public void run() {
    Fixture fixture = new Fixture("Variables");
    method = fixture.visitMethod(0, "far", "(J)V", null, null);
    labels = Fixture.fill(method, 65_535, 65_535);
    add(0, 65_535, 0, "this", "Lmetadata/Variables;", "Lmetadata/Variables<TT;>;");
    add(0, 65_535, 1, "wide", "J", null);
    add(65_534, 65_535, 65_534, "last", "Z", null);
    add(32_768, 33_024, 256, "gr\u00f6\u00dfe\ud835\udc65", "[[Lcaf\u00e9;", null);

    method = fixture.startStatic("reused", "()V");
    labels = Fixture.fill(method, 9, 3);
    add(6, 9, 0, "list", "Ljava/util/List;", "Ljava/util/List<[I>;");
    add(1, 3, 0, "list", "Ljava/util/List;", "Ljava/util/List<*>;");
    add(3, 6, 0, "list", "Ljava/util/List;", null);
    add(1, 3, 1, "precise", "D", null);
    add(4, 4, 2, "unused", "F", null);
    Agent.call("methods", fixture.define());

    Fixture stripped = new Fixture("Stripped");
    Fixture.fill(stripped.visitMethod(0, "bare", "(I)V", null, null), 2, 3);
    Agent.call("methods", stripped.define());
  }
}
