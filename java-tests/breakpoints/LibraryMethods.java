package breakpoints;

import cts.Scenario;
import java.util.BitSet;

final class LibraryMethods implements Scenario {
  private final BitSet bits = new BitSet();
  private final Integer box = 7;

  LibraryMethods() {
    // From here on, no class loader runs in it.
    calls();
  }

  void calls() {
    new Object();
    bits.isEmpty();
    box.intValue();
  }

  @Override
  public void run() {
    calls();
  }
}
