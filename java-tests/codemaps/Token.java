package codemaps;

import cts.Agent;

/** An object that the agent knows by its tag, and that only stacks refer to. */
final class Token {
  private static Object garbage;

  private final String name;

  private Token(String name) {
    this.name = name;
  }

  static Token of(String name) {
    // Leaves a gap before the token, so that a compacting collector moves it.
    garbage = new int[8];
    garbage = null;
    Token token = new Token(name);
    Agent.call("tag", token, name);
    return token;
  }

  /** Shows that the reference still leads to the object. */
  void use() {
    Agent.say("uses", name);
  }

  /** Holds itself and the other token while the action runs. */
  void lend(long gap, Token other, Runnable action) {
    action.run();
    use();
    other.use();
  }
}
