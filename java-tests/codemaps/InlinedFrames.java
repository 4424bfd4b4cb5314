package codemaps;

import cts.Agent;
import cts.Scenario;

/** Methods that are small enough to be inlined, with the same slots in use at each depth. */
final class InlinedFrames implements Scenario {
  static void outer(Token first, Token second) {
    middle(second, first);
    first.use();
    second.use();
  }

  static void middle(Token first, Token second) {
    inner(first, first);
    first.use();
    second.use();
  }

  static void inner(Token first, Token second) {
    Agent.call("collect");
    Agent.call("walk", Thread.currentThread());
    first.use();
    second.use();
  }

  @Override
  public void run() {
    outer(Token.of("a"), Token.of("b"));
  }
}
