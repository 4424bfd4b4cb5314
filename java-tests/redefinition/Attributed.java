package redefinition;

import cts.Agent;
import cts.Scenario;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypeReference;

/** Editions of one class that have the same code and differ in every attribute. */
abstract class Attributed implements Scenario {
  private static final String NAME = "redefinition/Edited";
  private static final String LIST = "Ljava/util/List;";
  private static final String MARK = Type.getDescriptor(Mark.class);
  private static final String[] ELEMENTS = {null, "java/lang/Error", "java/lang/Exception"};

  @Retention(RetentionPolicy.RUNTIME)
  @interface Mark {
    int value();
  }

  abstract void describe(Class<?> type) throws ReflectiveOperationException;

  /** Edition 0 has no optional attribute, so each is changed, removed and added. */
  @Override
  public final void run() throws ReflectiveOperationException {
    Class<?> type = Code.define(build(1));
    Change.versionOf(type);
    describe(type);
    for (int edition : new int[] {2, 0, 1}) {
      Change.to(type, build(edition));
      Agent.say("edition", edition);
      describe(type);
    }
  }

  static byte[] build(int edition) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(
        edition == 0 ? Opcodes.V1_7 : Opcodes.V1_8,
        Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER,
        NAME,
        numbered("<T#:Ljava/lang/Object;>Ljava/lang/Object;", edition),
        "java/lang/Object",
        null);
    writer.visitSource(numbered("Edition#.java", edition), numbered("extension #", edition));
    String generic = edition == 0 ? null : "Ljava/util/List<L" + ELEMENTS[edition] + ";>;";
    FieldVisitor field = writer.visitField(Opcodes.ACC_PUBLIC, "items", LIST, generic, null);
    if (edition != 0) {
      mark(writer.visitAnnotation(MARK, true), 10 + edition);
      mark(field.visitAnnotation(MARK, true), 20 + edition);
      int ofField = TypeReference.newTypeReference(TypeReference.FIELD).getValue();
      mark(field.visitTypeAnnotation(ofField, null, MARK, true), 30 + edition);
    }
    writeWork(writer, edition, generic);
    MethodVisitor code = Code.begin(writer, "version", Code.VERSION_DESCRIPTOR);
    code.visitInsn(Opcodes.ACONST_NULL);
    Code.end(code, Opcodes.ARETURN);
    return writer.toByteArray();
  }

  private static void writeWork(ClassWriter writer, int edition, String generic) {
    MethodVisitor code =
        writer.visitMethod(
            Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC,
            "work",
            "(" + LIST + ")V",
            edition == 0 ? null : "(" + generic + ")V",
            edition == 0 ? null : new String[] {ELEMENTS[edition]});
    Label start = new Label();
    Label end = new Label();
    code.visitCode();
    code.visitLabel(start);
    code.visitInsn(Opcodes.NOP);
    code.visitLabel(end);
    if (edition != 0) {
      code.visitParameter(numbered("parameter#", edition), 0);
      mark(code.visitAnnotation(MARK, true), 40 + edition);
      mark(code.visitParameterAnnotation(0, MARK, true), 50 + edition);
      int ofParameter = TypeReference.newFormalParameterReference(0).getValue();
      mark(code.visitTypeAnnotation(ofParameter, null, MARK, true), 60 + edition);
      code.visitLineNumber(100 * edition, start);
      code.visitLocalVariable(numbered("variable#", edition), LIST, generic, start, end, 0);
    }
    Code.end(code, Opcodes.RETURN);
  }

  private static String numbered(String pattern, int edition) {
    return edition == 0 ? null : pattern.replace('#', Character.forDigit(edition, 10));
  }

  private static void mark(AnnotationVisitor annotation, int value) {
    annotation.visit("value", value);
    annotation.visitEnd();
  }
}
