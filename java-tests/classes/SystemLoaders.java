package classes;

import cts.Agent;

/** Loaders that the property java.system.class.loader can name. */
public final class SystemLoaders {
  private SystemLoaders() {}

  public static final class Fixed extends ClassLoader {
    public Fixed(ClassLoader parent) {
      super(parent);
    }
  }

  public static final class Growing extends ClassLoader {
    public Growing(ClassLoader parent) {
      super(parent);
    }

    private void appendToClassPathForInstrumentation(String path) {
      Agent.say("asked to append", new java.io.File(path).getName());
    }
  }
}
