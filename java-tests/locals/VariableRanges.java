package locals;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Tables that no compiler of Java is sure to write. */
final class VariableRanges implements Scenario {
  private static final int CODE_SIZE = 40_000;

  private final ClassWriter type = new ClassWriter(0);
  private final Label[] labels = new Label[CODE_SIZE + 1];
  private MethodVisitor code;

  private void beginMethod(String name, int... locations) {
    code = type.visitMethod(Opcodes.ACC_STATIC, name, "()V", null, null);
    int size = 0;
    for (int location : locations) {
      for (; size < location; size++) {
        code.visitInsn(Opcodes.NOP);
      }
      labels[location] = new Label();
      code.visitLabel(labels[location]);
    }
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 65_535);
  }

  private void declare(String name, String signature, String generic, int from, int to, int slot) {
    code.visitLocalVariable(name, signature, generic, labels[from], labels[to], slot);
  }

  @Override
  public void run() throws ClassNotFoundException {
    type.visit(Opcodes.V1_5, 0, "locals/Ranges", null, "java/lang/Object", null);
    beginMethod("ranges", 0, 2, 5, 300, 33_000, CODE_SIZE);
    declare("reused", "Ljava/util/List;", "Ljava/util/List<TA;>;", 0, 2, 0);
    declare("reused", "Ljava/util/List;", null, 2, 5, 0);
    declare("reused", "Ljava/util/List;", "Ljava/util/List<TB;>;", 5, 300, 0);
    declare("empty", "I", null, 5, 5, 1);
    declare("long", "J", null, 2, CODE_SIZE, 300);
    declare("last", "F", null, 33_000, CODE_SIZE, 65_534);
    declare("é€\0𐐀", "Llocals/Ä;", "Tß;", 0, 2, 2);
    beginMethod("many", 0, 2);
    for (int slot = 0; slot < 1000; slot++) {
      declare("v".concat(Integer.toString(slot)), "I", null, 0, 2, slot);
    }
    Loader loader = new Loader();
    loader.define("locals.Ranges", type.toByteArray());
    Class<?> ranges = Class.forName("locals.Ranges", true, loader);
    Agent.call("table", ranges, "ranges");
    Agent.call("count", ranges, "many");
  }
}
