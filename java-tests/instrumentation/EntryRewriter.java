package instrumentation;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Starts each method with a call of a tracker. */
abstract class EntryRewriter extends Rewriter {
  static byte[] plain(byte[] classFile) {
    return new EntryRewriter() {
      @Override
      void enter(MethodVisitor code, String name, String descriptor) {
        Tracker.callEntered(code, name);
      }
    }.rewrite(classFile);
  }

  static byte[] withSites(byte[] classFile) {
    return new EntryRewriter() {
      @Override
      void enter(MethodVisitor code, String name, String descriptor) {
        Tracker.callReached(code, owner + '.' + name + descriptor);
      }
    }.rewrite(classFile);
  }

  /** Has the methods of one name pass their receiver to BootTracker. */
  static byte[] withReceiver(byte[] classFile, String method) {
    return new EntryRewriter() {
      @Override
      void enter(MethodVisitor code, String name, String descriptor) {
        if (name.equals(method)) {
          code.visitVarInsn(Opcodes.ALOAD, 0);
          code.visitMethodInsn(
              Opcodes.INVOKESTATIC,
              "instrumentation/BootTracker",
              "receive",
              "(Ljava/lang/Object;)V",
              false);
        }
      }
    }.rewrite(classFile);
  }

  abstract void enter(MethodVisitor code, String name, String descriptor);

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor code = super.visitMethod(access, name, descriptor, signature, exceptions);
    return new MethodVisitor(api, code) {
      @Override
      public void visitCode() {
        super.visitCode();
        enter(code, name, descriptor);
      }
    };
  }
}
