package redefinition;

import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.TypePath;

/**
 * Takes a class file apart, into a class file for its head and for each member. Those show neither
 * the order of members and constants nor an optional attribute.
 */
final class Parts extends ClassVisitor {
  private final Map<String, ClassWriter> writers = new TreeMap<>();

  private Parts() {
    super(Opcodes.ASM9);
  }

  static Map<String, byte[]> of(byte[] classFile) {
    Parts parts = new Parts();
    new ClassReader(classFile).accept(parts, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    Map<String, byte[]> written = new TreeMap<>();
    for (Map.Entry<String, ClassWriter> part : parts.writers.entrySet()) {
      written.put(part.getKey(), part.getValue().toByteArray());
    }
    return written;
  }

  private ClassWriter add(String part) {
    writers.put(part, new ClassWriter(0));
    return writers.get(part);
  }

  @Override
  public void visit(int version, int access, String name, String signature, String superclass,
      String[] interfaces) {
    add("the head").visit(version, access, name, null, superclass, interfaces);
  }

  @Override
  public FieldVisitor visitField(
      int access, String name, String descriptor, String signature, Object value) {
    add(name).visitField(access, name, descriptor, null, value);
    return null;
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor code =
        add(name.concat(descriptor)).visitMethod(access, name, descriptor, null, null);
    return new MethodVisitor(api, code) {
      @Override
      public AnnotationVisitor visitAnnotation(String type, boolean visible) {
        return null;
      }

      @Override
      public AnnotationVisitor visitParameterAnnotation(int index, String type, boolean visible) {
        return null;
      }

      @Override
      public AnnotationVisitor visitTypeAnnotation(
          int target, TypePath path, String type, boolean visible) {
        return null;
      }
    };
  }
}
