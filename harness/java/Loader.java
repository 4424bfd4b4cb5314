package cts;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Defines classes afresh, apart from their copies on the class path. */
public class Loader extends ClassLoader {
  public Loader() {
    super(Loader.class.getClassLoader());
  }

  /** The class file of a binary name, such as {@code fields.Point$Inner}, without loading it. */
  public static byte[] classFile(String name) {
    String resource = name.replace('.', '/').concat(".class");
    try (InputStream input = ClassLoader.getSystemResourceAsStream(resource)) {
      if (input == null) {
        throw new NoClassDefFoundError(name);
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      byte[] buffer = new byte[4096];
      for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
        bytes.write(buffer, 0, count);
      }
      return bytes.toByteArray();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** Initializes the class, and so prepares it, which most questions about a class need. */
  public static Class<?> initialize(Class<?> type) {
    try {
      return Class.forName(type.getName(), true, type.getClassLoader());
    } catch (ClassNotFoundException lost) {
      throw new IllegalStateException(lost);
    }
  }

  public final Class<?> define(String name) {
    return define(name, classFile(name));
  }

  public final Class<?> define(String name, byte[] classFile) {
    return defineClass(name, classFile, 0, classFile.length);
  }
}
