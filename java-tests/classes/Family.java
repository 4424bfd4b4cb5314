package classes;

import cts.Agent;

final class Family {
  interface Root {}

  interface Branch extends Root {}

  static class Base implements Branch {
    static {
      Agent.say("initializing Base");
    }
  }

  static class Middle extends Base {}

  static final class Leaf extends Middle implements Root {
    static {
      Agent.say("initializing Leaf");
    }
  }
}
