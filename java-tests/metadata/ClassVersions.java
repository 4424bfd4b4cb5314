package metadata;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.nio.ByteBuffer;

final class ClassVersions implements Scenario {
  static final class Empty {}

  @Override
  public void run() {
    Agent.call("ask", ClassVersions.class);
    Agent.call("ask", Scenario.class);
    int[][] versions = {{45, 3}, {45, 65_535}, {46, 0}, {49, 0}, {50, 0}, {51, 0}};
    for (int[] version : versions) {
      byte[] classFile = Loader.classFile("metadata.ClassVersions$Empty");
      ByteBuffer.wrap(classFile).putInt(4, version[1] << 16 | version[0]);
      Agent.call("ask", new Loader().define(null, classFile));
    }
  }
}
