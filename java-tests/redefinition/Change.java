package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Versions;

/** Changes loaded classes in the way that the agent has chosen. */
final class Change {
  private Change() {}

  /** Replaces the class with its sibling of this last letter. */
  static void to(Class<?> type, char letter) {
    to(type, Versions.of(type, letter));
  }

  static void to(Class<?> type, byte[] classFile) {
    Agent.call("install", type, classFile);
  }

  /** Takes a class and its class file in turn, and returns the name of the one call's error. */
  static Object attempt(Object... versions) {
    return Agent.call("attempt", versions);
  }

  /** Calls the static method {@code version} of a class that the scenario cannot name. */
  static Object versionOf(Class<?> type) {
    return Agent.call("version", type);
  }

  /** The class defined afresh, by a loader of its own. */
  static Class<?> copyOf(Class<?> type) {
    return new Loader().define(type.getName());
  }
}
