package instrumentation;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Passes a class file through ASM. A subclass says what becomes of each method. */
abstract class Rewriter extends ClassVisitor {
  private static final int MAJOR_VERSION_OFFSET = 6;

  String owner;

  Rewriter() {
    super(Opcodes.ASM9, new ClassWriter(ClassWriter.COMPUTE_MAXS));
  }

  /** Writes a method as it is, and returns the visitor that takes its code. */
  final MethodVisitor declare(int access, String name, String descriptor) {
    return super.visitMethod(access, name, descriptor, null, null);
  }

  final byte[] rewrite(byte[] classFile) {
    // ASM refuses versions that are newer than itself, as those of system classes may be.
    short version = ByteBuffer.wrap(classFile).getShort(MAJOR_VERSION_OFFSET);
    ByteBuffer.wrap(classFile).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V1_8);
    ClassReader reader = new ClassReader(classFile);
    owner = reader.getClassName();
    reader.accept(this, 0);
    byte[] rewritten = ((ClassWriter) cv).toByteArray();
    ByteBuffer.wrap(rewritten).putShort(MAJOR_VERSION_OFFSET, version);
    return rewritten;
  }
}
