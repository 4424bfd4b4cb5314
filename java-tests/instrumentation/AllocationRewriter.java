package instrumentation;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Passes each new array, and each new object once it is constructed, to a tracker. */
final class AllocationRewriter extends Rewriter {
  static byte[] track(byte[] classFile) {
    return new AllocationRewriter().rewrite(classFile);
  }

  static byte[] trackWithEntries(byte[] classFile) {
    return EntryRewriter.withSites(track(classFile));
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    String method = owner + '.' + name + descriptor;
    return new MethodVisitor(api, declare(access, name, descriptor)) {
      private int unconstructed;

      @Override
      public void visitTypeInsn(int opcode, String type) {
        super.visitTypeInsn(opcode, type);
        if (opcode == Opcodes.NEW) {
          unconstructed++;
        } else if (opcode == Opcodes.ANEWARRAY) {
          Tracker.callAllocated(mv, method);
        }
      }

      @Override
      public void visitMethodInsn(
          int opcode, String type, String callee, String calleeDescriptor, boolean isInterface) {
        super.visitMethodInsn(opcode, type, callee, calleeDescriptor, isInterface);
        if (callee.equals("<init>") && unconstructed > 0) {
          unconstructed--;
          Tracker.callAllocated(mv, method);
        }
      }

      @Override
      public void visitIntInsn(int opcode, int operand) {
        super.visitIntInsn(opcode, operand);
        if (opcode == Opcodes.NEWARRAY) {
          Tracker.callAllocated(mv, method);
        }
      }

      @Override
      public void visitMultiANewArrayInsn(String type, int dimensions) {
        super.visitMultiANewArrayInsn(type, dimensions);
        Tracker.callAllocated(mv, method);
      }
    };
  }
}
