package redefinition;

import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The outline of a class file, to be varied in one point. Its method version() gives a text. */
final class Shape {
  static final String NAME = "redefinition/Shaped";

  int version = Opcodes.V1_8;
  int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER;
  String name = NAME;
  String superclass = "java/lang/Object";
  String[] interfaces = {"java/lang/Cloneable"};
  String nestHost;
  String[] nestMembers = {};
  String[] permittedSubclasses = {};
  String[] recordComponents = {};
  int returnOpcode = Opcodes.ARETURN;

  /** The modifiers of each member, by its name and descriptor with a blank between. */
  private final Map<String, Integer> members = new TreeMap<>();

  Shape() {
    with("count I", 0).with("total J", Opcodes.ACC_STATIC).with("work ()V", Opcodes.ACC_PUBLIC);
  }

  Shape with(String member, int modifiers) {
    members.put(member, modifiers);
    return this;
  }

  Shape without(String member) {
    members.remove(member);
    return this;
  }

  byte[] build(String answer) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(version, access, name, null, superclass, interfaces);
    writeAttributes(writer);
    for (Map.Entry<String, Integer> member : members.entrySet()) {
      writeMember(writer, member.getKey().split(" "), member.getValue());
    }
    MethodVisitor code = Code.begin(writer, "version", Code.VERSION_DESCRIPTOR);
    code.visitLdcInsn(answer);
    Code.end(code, returnOpcode);
    return writer.toByteArray();
  }

  private void writeAttributes(ClassWriter writer) {
    if (nestHost != null) {
      writer.visitNestHost(nestHost);
    }
    for (String member : nestMembers) {
      writer.visitNestMember(member);
    }
    for (String subclass : permittedSubclasses) {
      writer.visitPermittedSubclass(subclass);
    }
    for (String component : recordComponents) {
      writer.visitRecordComponent(component.split(" ")[0], component.split(" ")[1], null);
    }
  }

  private static void writeMember(ClassWriter writer, String[] member, int modifiers) {
    if (!member[1].startsWith("(")) {
      writer.visitField(modifiers, member[0], member[1], null, null);
      return;
    }
    MethodVisitor code = writer.visitMethod(modifiers, member[0], member[1], null, null);
    if ((modifiers & Opcodes.ACC_NATIVE) == 0) {
      code.visitCode();
      code.visitInsn(Opcodes.ACONST_NULL);
      Code.end(code, Opcodes.ATHROW);
    }
  }
}
