package redefinition;

import org.objectweb.asm.Opcodes;

final class ForbiddenChanges extends Refusals {
  private static void changeFields() {
    attempt("field added:", new Shape().with("zone I", 0));
    attempt("private static field added:",
        new Shape().with("also I", Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC));
    attempt("field removed:", new Shape().without("count I"));
    attempt("static field removed:", new Shape().without("total J"));
    attempt("field renamed:", new Shape().without("count I").with("other I", 0));
    attempt("field's type:", new Shape().without("count I").with("count F", 0));
    attempt("field made static:", new Shape().with("count I", Opcodes.ACC_STATIC));
    attempt("field made final:", new Shape().with("count I", Opcodes.ACC_FINAL));
    attempt("field made volatile:", new Shape().with("count I", Opcodes.ACC_VOLATILE));
    attempt("field made public:", new Shape().with("count I", Opcodes.ACC_PUBLIC));
  }

  private static void changeMethods() {
    attempt("method added:", new Shape().with("more ()V", Opcodes.ACC_PUBLIC));
    attempt("static method added:", new Shape().with("more ()V", Opcodes.ACC_STATIC));
    attempt("private method added:", new Shape().with("more ()V", Opcodes.ACC_PRIVATE));
    attempt("overload added:", new Shape().with("work (I)V", Opcodes.ACC_PUBLIC));
    attempt("constructor added:", new Shape().with("<init> ()V", 0));
    attempt("initializer added:", new Shape().with("<clinit> ()V", Opcodes.ACC_STATIC));
    attempt("method removed:", new Shape().without("work ()V"));
    attempt("constructor removed:", new Shape().with("<init> ()V", 0), new Shape());
    attempt("method made protected:", new Shape().with("work ()V", Opcodes.ACC_PROTECTED));
    attempt("method made static:", withWork(Opcodes.ACC_STATIC));
    attempt("method made final:", withWork(Opcodes.ACC_FINAL));
    attempt("method made synchronized:", withWork(Opcodes.ACC_SYNCHRONIZED));
    attempt(
        "method renamed:", new Shape().without("work ()V").with("rest ()V", Opcodes.ACC_PUBLIC));
    attempt(
        "method's result:", new Shape().without("work ()V").with("work ()I", Opcodes.ACC_PUBLIC));
  }

  private static Shape withWork(int modifier) {
    return new Shape().with("work ()V", Opcodes.ACC_PUBLIC | modifier);
  }

  private static void toggle(String title, int modifier) {
    Shape shape = new Shape();
    shape.access ^= modifier;
    attempt(title, shape);
  }

  private static void inherit(String title, String superclass, String... interfaces) {
    Shape shape = new Shape();
    shape.superclass = superclass;
    shape.interfaces = interfaces;
    attempt(title, shape);
  }

  @Override
  public void run() {
    attempt("nothing but the code:", new Shape());
    changeFields();
    changeMethods();
    toggle("class made final:", Opcodes.ACC_FINAL);
    toggle("class made abstract:", Opcodes.ACC_ABSTRACT);
    toggle("class no longer public:", Opcodes.ACC_PUBLIC);
    inherit("another superclass:", "java/lang/Exception", "java/lang/Cloneable");
    inherit("interface added:", "java/lang/Object", "java/lang/Cloneable", "java/io/Serializable");
    inherit("interface removed:", "java/lang/Object");
    inherit("another interface:", "java/lang/Object", "java/io/Serializable");
  }
}
