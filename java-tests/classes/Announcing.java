package classes;

import cts.Agent;

final class Announcing {
  static {
    Agent.say("initializing");
  }
}
