package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import org.objectweb.asm.Opcodes;

final class SyntheticMembers implements Scenario {
  private static final int SYNTHETIC = Opcodes.ACC_SYNTHETIC;
  private static final int STATIC = Opcodes.ACC_STATIC;

  private static void describe(Fixture fixture) {
    fixture.visitField(SYNTHETIC, "made", "I", null, null);
    fixture.visitField(0, "this$0", "I", null, null);
    fixture.visitField(SYNTHETIC | STATIC, "madeStatic", "J", null, null);
    fixture.visitField(STATIC, "written", "J", null, null);
    Fixture.fill(fixture.visitMethod(SYNTHETIC, "made", "()V", null, null), 1, 1);
    Fixture.fill(fixture.visitMethod(SYNTHETIC | STATIC, "lambda$0", "()V", null, null), 1, 0);
    Fixture.fill(fixture.startStatic("access$000", "()V"), 1, 0);
    fixture.visitMethod(SYNTHETIC | Opcodes.ACC_NATIVE, "madeNative", "()V", null, null);
    Class<?> type = fixture.define();
    Agent.call("fields", type);
    Agent.call("methods", type);
  }

  @Override
  public void run() {
    // Before version 49, ASM writes the attribute in place of the flag.
    describe(new Fixture("ByAttribute", Opcodes.V1_4, Opcodes.ACC_SUPER));
    describe(new Fixture("ByFlag", Opcodes.V1_8, Opcodes.ACC_SUPER | SYNTHETIC));
    Agent.call("methods", Loader.initialize(Declared.Covariant.class));
    Agent.call("fields", Loader.initialize(Declared.Colour.class));
    Agent.call("methods", Loader.initialize(Declared.Contract.class));
  }
}
