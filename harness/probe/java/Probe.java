import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Appends the system properties that its arguments name to a file, as KEY=VALUE lines. */
public final class Probe {
  private Probe() {}

  public static void main(String[] arguments) throws IOException {
    StringBuilder facts = new StringBuilder();
    for (int i = 1; i < arguments.length; i++) {
      String value = System.getProperty(arguments[i], "").replace('\n', ' ');
      facts.append(arguments[i]).append('=').append(value).append('\n');
    }
    try (OutputStream file = new FileOutputStream(arguments[0], true)) {
      file.write(facts.toString().getBytes("UTF-8"));
    }
  }
}
