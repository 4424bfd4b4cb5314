package memory;

final class Sampling {
  private Sampling() {}

  /** Allocates until the interval 0 has taken effect on this thread, which may take a while. */
  static void settle() {
    int inARow = 0;
    for (int attempt = 0; attempt < 20_000 && inARow < 20; attempt++) {
      inARow = Maker.events(new Sampling[1000]) > 0 ? inARow + 1 : 0;
    }
  }
}
