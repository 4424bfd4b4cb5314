public class Counter {
  int total = 7;

  int read() { return total; }

  public static void main(String[] arguments) {
    Counter counter = new Counter();
    for (int i = 0; i < 4; i++) counter.read();
  }
}
