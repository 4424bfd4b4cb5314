package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

final class UnusualNames implements Scenario {
  @Override
  public void run() {
    String[] names = {"\u00e9", "\u20ac\uffff", "\ud835\udc65", "\udc65", "a\0b", "a b-%s"};
    for (String name : names) {
      String type = "Lmetadata/" + name + ";";
      String generic = "Ljava/util/List<" + type + ">;";
      ClassWriter writer = new ClassWriter(0);
      writer.visit(Opcodes.V1_8, 0, "metadata/" + name, generic, "java/lang/Object", null);
      writer.visitField(0, name, type, generic, null);
      writer.visitMethod(Opcodes.ACC_NATIVE, name, "()" + type, "()" + generic, null);
      Agent.call("describe", Loader.initialize(new Loader().define(null, writer.toByteArray())));
    }
  }
}
