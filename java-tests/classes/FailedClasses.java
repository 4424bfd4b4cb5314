package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;
import java.util.Arrays;

final class FailedClasses implements Scenario {
  private static void tryToDefine(Loader loader, byte[] classFile) {
    try {
      loader.define(null, classFile);
    } catch (LinkageError refused) {
      Agent.say("refused");
    }
  }

  @Override
  public void run() {
    Agent.say(Classes.tryToInitialize("Missing"));
    byte[] plain = Loader.classFile("classes.Kind$Plain");
    tryToDefine(new Loader(), Arrays.copyOf(plain, plain.length - 1));
    tryToDefine(new Loader(), Versions.edited(plain, "java/lang/Object", "classes/Missing1"));
    tryToDefine(new Loader(), Versions.edited(plain, "java/lang/Object", "java/lang/String"));
    Loader loader = new Loader();
    Loader.initialize(loader.define(null, plain));
    tryToDefine(loader, plain);
    for (String name : new String[] {"Failing", "Failing", "Unverifiable", "Unverifiable"}) {
      Agent.say(name, "fails:", Classes.tryToInitialize(name) instanceof LinkageError);
    }
  }
}
