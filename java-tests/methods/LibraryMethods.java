package methods;

import cts.Scenario;
import java.util.BitSet;

final class LibraryMethods implements Scenario {
  private final BitSet bits = new BitSet();

  void calls() {
    new Object();
    bits.isEmpty();
    "text".length();
    "text".equals("test");
    Integer.bitCount(7);
    Integer.valueOf(7);
    Math.min(1, 2);
  }

  @Override
  public void run() {
    calls();
  }
}
