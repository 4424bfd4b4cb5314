package redefinition;

import cts.Agent;
import cts.Scenario;
import cts.Versions;
import java.nio.ByteBuffer;

final class ClassVersion implements Scenario {
  private static void change(char letter, int major, int minor) {
    byte[] classFile = Versions.of(Plain.A.class, letter);
    ByteBuffer.wrap(classFile).putShort(4, (short) minor).putShort(6, (short) major);
    Change.to(Plain.A.class, classFile);
    Agent.call("describe", Plain.A.class, Plain.A.version());
  }

  @Override
  public void run() {
    change('A', 52, 0);
    change('B', 45, 3);
    change('C', 51, 0);
  }
}
