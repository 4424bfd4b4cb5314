package redefinition;

import org.objectweb.asm.Opcodes;

final class NativeModifier extends Refusals {
  @Override
  public void run() {
    Shape withNative = new Shape().with("work ()V", Opcodes.ACC_PUBLIC | Opcodes.ACC_NATIVE);
    attempt("made native:", withNative);
    attempt("no longer native:", withNative, new Shape());
  }
}
