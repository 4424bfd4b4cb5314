package capabilities;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes a class with what javac cannot be told to write. Its zebras are synthetic. */
final class Describing implements Scenario {
  private static byte[] described() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, 0, "capabilities/Described", null, "java/lang/Object", null);
    writer.visitSource("Described.source", "an extension for debuggers");
    for (String name : new String[] {"zebra", "length", "apple", "run", "mango", "get"}) {
      int access = Opcodes.ACC_STATIC | (name.equals("zebra") ? Opcodes.ACC_SYNTHETIC : 0);
      writer.visitField(access, name, "I", null, null);
      MethodVisitor method = writer.visitMethod(access, name, "()V", null, null);
      Label start = new Label();
      method.visitLabel(start);
      method.visitLineNumber(40_000, start);
      method.visitInsn(Opcodes.RETURN);
      method.visitMaxs(0, 0);
    }
    return writer.toByteArray();
  }

  @Override
  public void run() throws ClassNotFoundException {
    Loader loader = new Loader();
    loader.define("capabilities.Described", described());
    Agent.call("describe", Class.forName("capabilities.Described", true, loader));
  }
}
