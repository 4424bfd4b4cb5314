package cts;

import java.nio.charset.StandardCharsets;

/**
 * Versions of a class, without the cost of loading a bytecode library. They are written as sibling
 * classes whose names differ in the last letter: {@code Counter$A}, {@code Counter$B} and so on.
 */
public final class Versions {
  private Versions() {}

  /** The class file of the sibling with this last letter, renamed to stand for the class. */
  public static byte[] of(Class<?> type, char letter) {
    return of(type.getName(), letter);
  }

  /** The same for a class that may not be loaded. */
  public static byte[] of(String name, char letter) {
    String sibling = name.substring(0, name.length() - 1).concat(String.valueOf(letter));
    return edited(Loader.classFile(sibling), sibling.replace('.', '/'), name.replace('.', '/'));
  }

  /** The class file with one ASCII text replaced, wherever it stands, by another of its length. */
  public static byte[] edited(byte[] classFile, String text, String replacement) {
    return new String(classFile, StandardCharsets.ISO_8859_1)
        .replace(text, replacement)
        .getBytes(StandardCharsets.ISO_8859_1);
  }
}
