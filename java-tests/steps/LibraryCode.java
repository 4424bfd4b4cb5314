package steps;

import cts.Scenario;
import java.util.BitSet;

final class LibraryCode implements Scenario {
  private final BitSet bits = new BitSet();

  @Override
  public void run() {
    bits.isEmpty();
  }
}
