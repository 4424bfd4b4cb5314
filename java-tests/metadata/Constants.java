package metadata;

import cts.Agent;
import cts.Scenario;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

final class Constants implements Scenario {
  private static final Object[] LOADED = {
    0x8123_4567,
    -0.0f,
    0x8123_4567_89ab_cdefL,
    Double.longBitsToDouble(0x7ff8_1234_5678_9abcL),
    "",
    "\0\u00e9\u20ac\ud835\udc65",
    Type.getObjectType("java/lang/Thread"),
    Type.getObjectType("[[I"),
    Type.getMethodType("(IJ)V"),
    new Handle(Opcodes.H_INVOKESTATIC, "java/lang/Math", "abs", "(J)J", false)
  };

  @Override
  public void run() {
    Fixture fixture = new Fixture("Pool");
    // Added first, so that the bytecodes use the last entry of the pool.
    fixture.newUTF8("Code");
    MethodVisitor method = fixture.startStatic("<clinit>", "()V");
    for (Object constant : LOADED) {
      method.visitLdcInsn(constant);
    }
    method.visitFieldInsn(Opcodes.GETSTATIC, "java/lang/Integer", "SIZE", "I");
    method.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Math", "abs", "(I)I", false);
    method.visitLdcInsn("text");
    method.visitMethodInsn(Opcodes.INVOKEINTERFACE, "java/lang/CharSequence", "length", "()I", true);
    method.visitMultiANewArrayInsn("[[[J", 2);
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(20, 0);
    Agent.call("methods", fixture.define());

    Agent.call("pool", new Fixture("Empty").define());
    for (Class<?> type : new Class<?>[] {int.class, void.class, int[].class, String[][].class}) {
      Agent.call("pool", type);
    }
  }
}
