package redefinition;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Builds a chain of methods, each of which has one kind of operand and then calls the next. */
final class Operands {
  private static final String NAME = "redefinition/Chain";
  private static final Handle BOOTSTRAP = new Handle(
      Opcodes.H_INVOKESTATIC, NAME, "bootstrap", "([Ljava/lang/Object;)Ljava/lang/Object;", false);

  private final boolean hasDynamicConstants;
  private final boolean differs;
  private final ClassWriter writer;
  private MethodVisitor code;

  Operands(boolean hasDynamicConstants, boolean differs, int unusedConstants) {
    this.hasDynamicConstants = hasDynamicConstants;
    this.differs = differs;
    writer = Code.beginClass(hasDynamicConstants ? Opcodes.V11 : Opcodes.V1_8, NAME);
    for (int constant = 0; constant < unusedConstants; constant++) {
      writer.newConst(constant);
    }
  }

  byte[] build() {
    MethodVisitor entry = Code.begin(writer, "version", Code.VERSION_DESCRIPTOR);
    entry.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, "start", "()V", false);
    entry.visitInsn(Opcodes.ACONST_NULL);
    Code.end(entry, Opcodes.ARETURN);
    code = Code.begin(writer, "start", "()V");
    writeConstants();
    writeReferences();
    writeImmediates();
    writeDynamics();
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, "redefinition/EquivalentMethods", "change", "()V", false);
    Code.end(code, Opcodes.RETURN);
    return writer.toByteArray();
  }

  private <T> T pick(T original, T other) {
    return differs ? other : original;
  }

  /** Ends the current method with a call of a new one. What is left on its stack does no harm. */
  private MethodVisitor next(String name) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, name, "()V", false);
    Code.end(code, Opcodes.RETURN);
    code = Code.begin(writer, name, "()V");
    return code;
  }

  private MethodVisitor nextWith(String name, int pushOpcode) {
    next(name).visitInsn(pushOpcode);
    return code;
  }

  private void writeConstants() {
    next("int").visitLdcInsn(pick(100_000, 100_001));
    next("float").visitLdcInsn(pick(1.5f, -1.5f));
    next("long").visitLdcInsn(pick(1L << 40, 1L << 41));
    next("double").visitLdcInsn(pick(1.5, Math.nextUp(1.5)));
    next("string").visitLdcInsn(pick("one", "two"));
    next("class").visitLdcInsn(Type.getObjectType(pick("java/lang/Long", "java/lang/Byte")));
  }

  private void writeReferences() {
    String number = pick("java/lang/Long", "java/lang/Byte");
    next("field_owner").visitFieldInsn(Opcodes.GETSTATIC, number, "SIZE", "I");
    next("field_name")
        .visitFieldInsn(Opcodes.GETSTATIC, "java/lang/Long", pick("SIZE", "BYTES"), "I");
    call("method_owner", pick("java/lang/Math", "java/lang/StrictMath"), "abs", "(I)I");
    call("method_name", "java/lang/Integer", pick("signum", "reverse"), "(I)I");
    call("method_descriptor", "java/lang/String", "valueOf",
        pick("(I)", "(C)").concat("Ljava/lang/String;"));
    next("new").visitTypeInsn(Opcodes.NEW, number);
    nextWith("checkcast", Opcodes.ACONST_NULL).visitTypeInsn(Opcodes.CHECKCAST, number);
    nextWith("instanceof", Opcodes.ACONST_NULL).visitTypeInsn(Opcodes.INSTANCEOF, number);
    nextWith("anewarray", Opcodes.ICONST_1).visitTypeInsn(Opcodes.ANEWARRAY, number);
    nextWith("multianewarray", Opcodes.ICONST_1).visitMultiANewArrayInsn(pick("[[I", "[[J"), 1);
  }

  private void call(String title, String owner, String name, String descriptor) {
    nextWith(title, Opcodes.ICONST_1)
        .visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }

  private void writeImmediates() {
    next("opcode").visitInsn(pick(Opcodes.ICONST_1, Opcodes.ICONST_2));
    next("bipush").visitIntInsn(Opcodes.BIPUSH, pick(10, 11));
    next("sipush").visitIntInsn(Opcodes.SIPUSH, pick(0x100, 0x200));
    nextWith("newarray", Opcodes.ICONST_1)
        .visitIntInsn(Opcodes.NEWARRAY, pick(Opcodes.T_INT, Opcodes.T_LONG));
    nextWith("slot", Opcodes.ICONST_1).visitVarInsn(Opcodes.ISTORE, pick(5, 6));
    nextWith("iinc", Opcodes.ICONST_1).visitVarInsn(Opcodes.ISTORE, 0);
    code.visitIincInsn(0, pick(1, 2));
    Label afterTable = new Label();
    int key = pick(3, 4);
    nextWith("tableswitch", Opcodes.ICONST_1)
        .visitTableSwitchInsn(key, key, afterTable, afterTable);
    code.visitLabel(afterTable);
    Label afterLookup = new Label();
    nextWith("lookupswitch", Opcodes.ICONST_1)
        .visitLookupSwitchInsn(afterLookup, new int[] {key}, new Label[] {afterLookup});
    code.visitLabel(afterLookup);
  }

  private void writeDynamics() {
    unreached("method_type", Type.getMethodType(pick("()I", "()J")));
    unreached("method_handle",
        new Handle(Opcodes.H_INVOKESTATIC, NAME, pick("one", "two"), "()V", false));
    Label end = beginUnreached("bootstrap_argument");
    code.visitInvokeDynamicInsn("site", "()V", BOOTSTRAP, pick("one", "two"));
    code.visitLabel(end);
    if (hasDynamicConstants) {
      unreached("dynamic_constant", new ConstantDynamic(pick("one", "two"), "I", BOOTSTRAP));
    }
  }

  /** Linking these would start the machinery of method handles, which takes long. */
  private void unreached(String name, Object constant) {
    Label end = beginUnreached(name);
    code.visitLdcInsn(constant);
    code.visitInsn(Opcodes.POP);
    code.visitLabel(end);
  }

  private Label beginUnreached(String name) {
    Label end = new Label();
    nextWith(name, Opcodes.ICONST_0).visitJumpInsn(Opcodes.IFEQ, end);
    return end;
  }
}
