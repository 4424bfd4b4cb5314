import java.io.IOException;

/** Copies its input to its output, then exits with a status or waits to be killed. */
public class Echo {
  static int pass(int letter) {
    return letter;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    for (int letter = System.in.read(); letter >= 0; letter = System.in.read()) {
      System.out.write(pass(letter));
    }
    System.out.flush();
    if (arguments[0].equals("wait")) {
      Thread.currentThread().join();
    }
    System.exit(Integer.parseInt(arguments[0]));
  }
}
