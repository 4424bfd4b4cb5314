package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Versions;
import java.security.ProtectionDomain;

/** Versions of a class in which each transformation leaves its stamp. */
final class Stamped {
  static final String NAME = "redefinition.Stamped$A";

  static final class A {
    static String version() {
      return "A stamps:......";
    }
  }

  /** The class file of the version with this letter. */
  static byte[] version(char letter) {
    return Versions.edited(
        Loader.classFile(NAME), "A stamps", String.valueOf(letter).concat(" stamps"));
  }

  /** Defines the class with a loader and a protection domain that have names in the trace. */
  static Class<?> define(byte[] classFile) {
    return Agent.name("the loader", new DomainLoader()).defineInDomain(classFile);
  }

  private static final class DomainLoader extends Loader {
    DomainLoader() {}

    Class<?> defineInDomain(byte[] bytes) {
      ProtectionDomain domain = Agent.name("the domain", new ProtectionDomain(null, null));
      return defineClass(NAME, bytes, 0, bytes.length, domain);
    }
  }
}
