package metadata;

import cts.Agent;
import cts.Scenario;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

final class HugeClass implements Scenario {
  @Override
  public void run() {
    Fixture fixture = new Fixture("Huge");
    String longName = new String(new char[65_535]).replace('\0', 'n');
    fixture.visitSource(longName, null);
    fixture.visitField(0, longName, new String(new char[255]).replace('\0', '[') + "I", null, null);
    fixture.visitMethod(Opcodes.ACC_NATIVE, longName, "()V", null, null);
    for (int index = 0; index < 300; index++) {
      fixture.visitField(index % 2 * Opcodes.ACC_STATIC, "f" + index, "J", null, null);
      Fixture.fill(fixture.startStatic("m" + index, "()V"), 1, index);
    }

    MethodVisitor tables = fixture.startStatic("tables", "()V");
    Label[] labels = Fixture.fill(tables, 300, 300);
    for (int index = 0; index < 300; index++) {
      tables.visitLineNumber(index * 200 + 1, labels[index]);
      tables.visitLocalVariable("v" + index, "I", null, labels[index], labels[300], index);
    }

    // Each long takes two slots, so the last constants have indices above 32767.
    for (long filler = 0; filler < 16_400; filler++) {
      fixture.newConst(filler);
    }
    MethodVisitor last = fixture.startStatic("last", "()V");
    last.visitLdcInsn("far");
    last.visitFieldInsn(Opcodes.GETSTATIC, "metadata/Huge", "f299", "J");
    last.visitInsn(Opcodes.RETURN);
    last.visitMaxs(3, 0);
    Agent.call("compare", fixture.define(), fixture.toByteArray());
  }
}
