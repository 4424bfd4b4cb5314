package metadata;

import cts.Scenario;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

final class CompiledClasses implements Scenario {
  @Override
  public void run() {
    Classes.compare(Specimen.class, Declared.class, Declared.Colour.class, Declared.Contract.class);
    Classes.compare(ClassWriter.class, Label.class, Type.class, Opcodes.class);
  }
}
