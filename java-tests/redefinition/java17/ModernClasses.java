package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;
import java.util.List;

final class ModernClasses implements Scenario {
  sealed interface Sealed {
    default String describe() {
      return hidden();
    }

    private String hidden() {
      return "was sealed";
    }
  }

  record Pair(int narrow, long wide) implements Sealed {
    String version() {
      return "was a record";
    }
  }

  private static final class Mate {
    private String secret() {
      return "was a nestmate of ".concat(hostSecret());
    }
  }

  private static String hostSecret() {
    return "its host";
  }

  private static void describe(Pair pair) {
    Agent.say(pair.describe(), Sealed.class.getPermittedSubclasses().length);
    Agent.say(pair.version(), Pair.class.getRecordComponents().length, pair.wide());
    Agent.say(new Mate().secret());
  }

  @Override
  public void run() {
    Pair pair = new Pair(1, 1L << 32);
    describe(pair);
    for (Class<?> type : List.of(Sealed.class, Pair.class, Mate.class)) {
      Change.to(type, Versions.edited(Loader.classFile(type.getName()), "was ", "now "));
    }
    describe(pair);
  }
}
