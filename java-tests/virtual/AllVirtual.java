package virtual;

import cts.Agent;

/** The functions for all virtual threads, which return the name of their error. */
final class AllVirtual {
  private AllVirtual() {}

  static String suspendExcept(Object... threads) {
    return (String) Agent.call("suspend all", threads);
  }

  static String resumeExcept(Object... threads) {
    return (String) Agent.call("resume all", threads);
  }
}
