package metadata;

import cts.Agent;
import cts.Scenario;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

final class ModernClasses implements Scenario {
  sealed interface Shape {
    private int secret() {
      return 1;
    }
  }

  record Pair<T>(long first, T second) implements Shape {
    int describe() {
      return second instanceof String text ? text.length() : ((Shape) this).secret();
    }
  }

  record Nothing() implements Shape {}

  @Override
  public void run() {
    new Pair<>(1, "second").describe();
    Classes.compare(Shape.class, Pair.class, Nothing.class);

    Fixture fixture = new Fixture("Dynamic", Opcodes.V11, Opcodes.ACC_SUPER);
    Handle bootstrap =
        new Handle(
            Opcodes.H_INVOKESTATIC,
            "java/lang/invoke/ConstantBootstraps",
            "nullConstant",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)"
                .concat("Ljava/lang/Object;"),
            false);
    MethodVisitor method = fixture.startStatic("<clinit>", "()V");
    method.visitLdcInsn(new ConstantDynamic("nothing", "Ljava/lang/String;", bootstrap));
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(1, 0);
    Agent.call("compare", fixture.define(), fixture.toByteArray());
  }
}
