package redefinition;

import cts.Agent;
import cts.Scenario;
import java.util.Arrays;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

public final class LargeClasses implements Scenario {
  private static final int CONSTANTS = 400;
  private static final String BUILDER = "java/lang/StringBuilder";

  /** Together they take more than 64 KiB. */
  private static String constant(int edition, int index) {
    char[] text = new char[200];
    Arrays.fill(text, (char) ('a' + edition));
    return new String(text).concat(Integer.toString(index));
  }

  /** The method joins the constants, throws by way of a switch, and adds the line of the throw. */
  private static byte[] build(int edition) {
    ClassWriter writer = Code.beginClass(Opcodes.V1_8, "redefinition/Large");
    MethodVisitor code = Code.begin(writer, "version", Code.VERSION_DESCRIPTOR);
    Label thrower = new Label();
    Label handler = new Label();
    Label astray = new Label();
    code.visitTryCatchBlock(thrower, handler, handler, "java/lang/NullPointerException");
    code.visitTypeInsn(Opcodes.NEW, BUILDER);
    code.visitInsn(Opcodes.DUP);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, BUILDER, "<init>", "()V", false);
    for (int index = 0; index < CONSTANTS; index++) {
      code.visitLdcInsn(constant(edition, index));
      code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, BUILDER, "append",
          "(Ljava/lang/String;)Ljava/lang/StringBuilder;", false);
    }
    code.visitVarInsn(Opcodes.ASTORE, 0);
    code.visitInsn(Opcodes.ICONST_1);
    code.visitTableSwitchInsn(0, 1, astray, astray, thrower);
    code.visitLabel(astray);
    code.visitLineNumber(1, astray);
    code.visitInsn(Opcodes.ACONST_NULL);
    code.visitInsn(Opcodes.ARETURN);
    code.visitLabel(thrower);
    code.visitLineNumber(100 + edition, thrower);
    code.visitInsn(Opcodes.ACONST_NULL);
    code.visitInsn(Opcodes.ATHROW);
    code.visitLabel(handler);
    code.visitLineNumber(2, handler);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, "redefinition/LargeClasses", "finish",
        "(Ljava/lang/Throwable;Ljava/lang/Object;)Ljava/lang/String;", false);
    Code.end(code, Opcodes.ARETURN);
    return writer.toByteArray();
  }

  public static String finish(Throwable thrown, Object joined) {
    Agent.say("thrown at line", thrown.getStackTrace()[0].getLineNumber());
    return joined.toString();
  }

  @Override
  public void run() {
    Class<?> type = Code.define(build(0));
    for (int edition = 1; edition <= 3; edition++) {
      Change.to(type, build(edition));
      StringBuilder joined = new StringBuilder();
      for (int index = 0; index < CONSTANTS; index++) {
        joined.append(constant(edition, index));
      }
      Agent.say("has its constants", joined.toString().equals(Change.versionOf(type)));
    }
  }
}
