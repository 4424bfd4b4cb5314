package redefinition;

import org.objectweb.asm.Opcodes;

final class PrivateMethods extends Refusals {
  private static Shape withPrivate(int modifier) {
    return new Shape().with("more ()V", Opcodes.ACC_PRIVATE | modifier);
  }

  @Override
  public void run() {
    attempt("static added:", withPrivate(Opcodes.ACC_STATIC));
    attempt("final added:", withPrivate(Opcodes.ACC_FINAL));
    attempt("static removed:", withPrivate(Opcodes.ACC_STATIC), new Shape());
    attempt("final removed:", withPrivate(Opcodes.ACC_FINAL), new Shape());
  }
}
