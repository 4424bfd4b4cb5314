package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class EventsByTrigger implements Scenario {
  private static final String[] TRIGGERS = {
    "ByNew", "ByRead", "ByWrite", "ByCall", "ByReflection", "ByJni", "BySubclass"
  };

  static final class ByNew {
    static int value = announce(ByNew.class);
  }

  interface ByRead {
    int VALUE = announce(ByRead.class);
  }

  static final class ByWrite {
    static int value = announce(ByWrite.class);
  }

  static final class ByCall {
    static int value = announce(ByCall.class);

    static void call() {}
  }

  static final class ByReflection {
    static int value = announce(ByReflection.class);
  }

  static final class ByJni {
    static int value = announce(ByJni.class);
  }

  static class BySubclass {
    static int value = announce(BySubclass.class);
  }

  static final class Subclass extends BySubclass {}

  /** Apart from the scenario, whose own linking may load the classes that it names. */
  static final class Triggers {
    static {
      new ByNew();
      ByWrite.value = ByRead.VALUE;
      ByCall.call();
      Loader.initialize(ByReflection.class);
      Agent.call("find", "EventsByTrigger$ByJni");
      new Subclass();
    }
  }

  static int announce(Class<?> type) {
    Agent.call("initializing", type);
    return 1;
  }

  @Override
  public void run() throws ClassNotFoundException {
    Classes.initialize("EventsByTrigger$Triggers");
    for (String trigger : TRIGGERS) {
      Agent.call("history", trigger, Classes.load("EventsByTrigger$".concat(trigger)));
    }
  }
}
