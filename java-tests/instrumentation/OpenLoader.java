package instrumentation;

import cts.Loader;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;

/** A loader whose every way of defining a class is open to the scenario. */
final class OpenLoader extends Loader {
  Class<?> define(String name, byte[] bytes, int offset, int length, ProtectionDomain domain) {
    return defineClass(name, bytes, offset, length, domain);
  }

  Class<?> define(String name, ByteBuffer bytes, ProtectionDomain domain) {
    return defineClass(name, bytes, domain);
  }
}
