package instrumentation;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;

final class HookArguments implements Scenario {
  private static final String NAME = "instrumentation.Stamped";

  private static OpenLoader loader(String name) {
    return Agent.name(name, new OpenLoader());
  }

  @Override
  public void run() throws ClassNotFoundException {
    byte[] bytes = Loader.classFile(NAME);
    ProtectionDomain domain = Agent.name("the domain", new ProtectionDomain(null, null));
    Agent.name("the system loader", ClassLoader.getSystemClassLoader());
    loader("unused");
    Agent.call("expect", bytes);

    Class.forName(NAME);

    byte[] padded = new byte[bytes.length + 10];
    System.arraycopy(bytes, 0, padded, 3, bytes.length);
    loader("the array's loader").define(NAME, padded, 3, bytes.length, domain);

    ByteBuffer buffer = ByteBuffer.allocateDirect(bytes.length);
    buffer.duplicate().put(bytes);
    loader("the buffer's loader").define(NAME, buffer, domain);

    Agent.call("define", loader("JNI's loader"));
    Agent.call("define", (Object) null);

    // Two bytes of UTF-8 take the place of two letters.
    bytes = Versions.edited(bytes, "Stamped", "St\u00c3\u00a4ped");
    Agent.call("expect", bytes);
    loader("the last loader").define("instrumentation.St\u00e4ped", bytes, 0, bytes.length, domain);
  }
}
