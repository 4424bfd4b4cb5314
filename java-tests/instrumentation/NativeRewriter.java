package instrumentation;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Puts a prefix on native methods, and gives each old name to a wrapper that calls a tracker. */
final class NativeRewriter extends Rewriter {
  private final String prefix;
  private final int modifiers;

  private NativeRewriter(String prefix, int modifiers) {
    this.prefix = prefix;
    this.modifiers = modifiers;
  }

  static byte[] wrap(byte[] classFile, String prefix) {
    return new NativeRewriter(prefix, Opcodes.ACC_NATIVE).rewrite(classFile);
  }

  static byte[] wrapStatic(byte[] classFile, String prefix) {
    return new NativeRewriter(prefix, Opcodes.ACC_NATIVE | Opcodes.ACC_STATIC).rewrite(classFile);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    if ((access & modifiers) != modifiers) {
      return declare(access, name, descriptor);
    }
    writeWrapper(access & ~Opcodes.ACC_NATIVE, name, descriptor);
    return declare(access, prefix + name, descriptor);
  }

  private void writeWrapper(int access, String name, String descriptor) {
    boolean isStatic = (access & Opcodes.ACC_STATIC) != 0;
    MethodVisitor code = declare(access, name, descriptor);
    code.visitCode();
    Tracker.callEntered(code, name);
    int slot = 0;
    if (!isStatic) {
      code.visitVarInsn(Opcodes.ALOAD, slot++);
    }
    for (Type argument : Type.getArgumentTypes(descriptor)) {
      code.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
      slot += argument.getSize();
    }
    int invoke = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL;
    code.visitMethodInsn(invoke, owner, prefix + name, descriptor, false);
    code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    code.visitMaxs(0, 0);
    code.visitEnd();
  }
}
