package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;
import java.util.Optional;

final class SystemClasses implements Scenario {
  private static String complaint() {
    try {
      return Optional.<String>empty().get();
    } catch (RuntimeException absent) {
      return absent.getMessage();
    }
  }

  @Override
  public void run() {
    if (!(Boolean) Agent.call("is modifiable", Optional.class)) {
      Agent.unsupported("the JVM cannot modify java.util.Optional");
    }
    String original = complaint();
    String reversed = new StringBuilder(original).reverse().toString();
    byte[] classFile = Loader.classFile(Optional.class.getName());
    Change.to(Optional.class, Versions.edited(classFile, original, reversed));
    Agent.say("the message is reversed", complaint().equals(reversed));
    Change.to(Optional.class, classFile);
    Agent.say("and as it was", complaint().equals(original));
  }
}
