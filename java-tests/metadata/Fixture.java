package metadata;

import cts.Loader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A class that is written instruction by instruction, for what no compiler would make. */
final class Fixture extends ClassWriter {
  Fixture(String name) {
    this(name, Opcodes.V1_8, Opcodes.ACC_SUPER);
  }

  Fixture(String name, int version, int flags) {
    super(0);
    visit(version, flags, "metadata/".concat(name), null, "java/lang/Object", null);
  }

  MethodVisitor startStatic(String name, String descriptor) {
    return visitMethod(Opcodes.ACC_STATIC, name, descriptor, null, null);
  }

  /** Adds a void method of so many bytes. Returns a label for each location and for the end. */
  static Label[] fill(MethodVisitor method, int length, int maxLocals) {
    Label[] labels = new Label[length + 1];
    for (int location = 0; location <= length; location++) {
      labels[location] = new Label();
      method.visitLabel(labels[location]);
      if (location < length) {
        method.visitInsn(location + 1 < length ? Opcodes.NOP : Opcodes.RETURN);
      }
    }
    method.visitMaxs(0, maxLocals);
    return labels;
  }

  Class<?> define() {
    return Loader.initialize(new Loader().define(null, toByteArray()));
  }
}
