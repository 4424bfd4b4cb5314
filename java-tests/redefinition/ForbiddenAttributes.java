package redefinition;

import cts.Agent;
import org.objectweb.asm.Opcodes;

final class ForbiddenAttributes extends Refusals {
  private static Shape of(int version) {
    Shape shape = new Shape();
    shape.version = version;
    return shape;
  }

  private static Shape hostedBy(String host) {
    Shape shape = of(Opcodes.V11);
    shape.nestHost = host;
    return shape;
  }

  private static Shape hosting(String... members) {
    Shape shape = of(Opcodes.V11);
    shape.nestMembers = members;
    return shape;
  }

  private static Shape permitting(String... subclasses) {
    Shape shape = of(Opcodes.V17);
    shape.permittedSubclasses = subclasses;
    return shape;
  }

  private static Shape recordOf(String... components) {
    Shape shape = of(Opcodes.V17);
    shape.access |= Opcodes.ACC_FINAL;
    shape.superclass = "java/lang/Record";
    shape.recordComponents = components;
    return shape;
  }

  private static void vary(String attribute, Shape present, Shape absent, Shape... others) {
    Agent.say(attribute);
    attempt("kept:", present, present);
    attempt("added:", absent, present);
    attempt("removed:", present, absent);
    for (Shape other : others) {
      attempt("changed:", present, other);
    }
  }

  @Override
  public void run() {
    vary("NestHost", hostedBy("A"), hostedBy(null), hostedBy("B"));
    vary("NestMembers", hosting("A", "B"), hosting(), hosting("A"), hosting("A", "C"),
        hosting("A", "B", "C"));
    if ((Integer) Agent.call("release") >= 17) {
      vary("Record", recordOf("a I", "b J"), recordOf(), recordOf("a I"), recordOf("a I", "c J"),
          recordOf("a I", "b I"));
      vary("PermittedSubclasses", permitting("A", "B"), permitting(), permitting("A"),
          permitting("A", "C"), permitting("A", "B", "C"));
    }
  }
}
