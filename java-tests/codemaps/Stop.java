package codemaps;

interface Stop {
  /** The text lists the caller's slots that hold a token which it may still use. */
  void byInterface(String liveSlots);
}
