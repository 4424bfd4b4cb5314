package redefinition;

import cts.Agent;
import cts.Scenario;

/** A scenario of changes that the VM should refuse. */
abstract class Refusals implements Scenario {
  static void attempt(String title, Shape changed) {
    attempt(title, new Shape(), changed);
  }

  static void attempt(String title, Shape original, Shape changed) {
    attempt(title, Code.define(original.build("old")), changed.build("new"));
  }

  /** The same call changes a bystander, which a refusal must leave alone too. */
  static void attempt(String title, Class<?> type, byte[] classFile) {
    Class<?> bystander = Code.define(new Shape().build("old"));
    Change.versionOf(type);
    Object error = Change.attempt(bystander, new Shape().build("new"), type, classFile);
    Agent.say(title, error, Change.versionOf(type), Change.versionOf(bystander));
  }
}
