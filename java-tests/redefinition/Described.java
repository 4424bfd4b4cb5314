package redefinition;

import cts.Agent;

/** The agent describes each edition. */
final class Described extends Attributed {
  @Override
  void describe(Class<?> type) {
    Agent.call("describe", type);
  }
}
