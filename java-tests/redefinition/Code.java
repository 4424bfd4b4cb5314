package redefinition;

import cts.Loader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The parts that every generated class has. */
final class Code {
  static final String VERSION_DESCRIPTOR = "()Ljava/lang/String;";

  private Code() {}

  static ClassWriter beginClass(int version, String name) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(
        version, Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER, name, null, "java/lang/Object", null);
    return writer;
  }

  /** Begins a public static method. */
  static MethodVisitor begin(ClassWriter writer, String name, String descriptor) {
    MethodVisitor code =
        writer.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, name, descriptor, null, null);
    code.visitCode();
    return code;
  }

  static void end(MethodVisitor code, int lastOpcode) {
    code.visitInsn(lastOpcode);
    code.visitMaxs(0, 0);
    code.visitEnd();
  }

  static Class<?> define(byte[] classFile) {
    return new Loader().define(null, classFile);
  }
}
