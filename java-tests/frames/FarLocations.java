package frames;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

public final class FarLocations implements Scenario {
  private static final int CALL_SIZE = 3;

  FarLocations() {}

  /** Adds a method that calls the next from the location, and returns straight after. */
  private static void addCaller(ClassWriter type, String name, int at, String owner, String next) {
    MethodVisitor code = type.visitMethod(Opcodes.ACC_STATIC, name, "()V", null, null);
    for (int location = 0; location < at; location++) {
      code.visitInsn(Opcodes.NOP);
    }
    code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, next, "()V", false);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  public static void look() {
    Agent.call("look");
  }

  @Override
  public void run() throws ClassNotFoundException {
    String far = "frames/Far";
    ClassWriter type = new ClassWriter(0);
    type.visit(Opcodes.V1_5, 0, far, null, "java/lang/Object", null);
    addCaller(type, "<clinit>", 256, far, "pastShort");
    addCaller(type, "pastShort", 32_768, far, "last");
    addCaller(type, "last", 65_534 - CALL_SIZE, "frames/FarLocations", "look");
    Loader loader = new Loader();
    loader.define("frames.Far", type.toByteArray());
    Class.forName("frames.Far", true, loader);
  }
}
