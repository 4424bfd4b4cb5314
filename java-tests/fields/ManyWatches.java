package fields;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes a class of 5000 long fields, and a method of 60 KB that touches each in turn. */
final class ManyWatches implements Scenario {
  private static final String NAME = "fields/Crowd";

  private static byte[] crowd() {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC, NAME, null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    for (int index = 0; index < 5000; index++) {
      String field = Integer.toString(index);
      writer.visitField(0, "f".concat(field), "J", null, null);
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitInsn(Opcodes.DUP);
      code.visitFieldInsn(Opcodes.GETFIELD, NAME, "f".concat(field), "J");
      code.visitInsn(Opcodes.LCONST_1);
      code.visitInsn(Opcodes.LADD);
      code.visitFieldInsn(Opcodes.PUTFIELD, NAME, "f".concat(field), "J");
    }
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
    return writer.toByteArray();
  }

  @Override
  public void run() throws ReflectiveOperationException {
    Class<?> crowd = new Loader().define("fields.Crowd", crowd());
    Agent.call("watch", Class.forName(crowd.getName(), true, crowd.getClassLoader()));
    crowd.getConstructor().newInstance();
  }
}
