package modules;

import cts.Agent;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

final class Providers {
  private Providers() {}

  static void say(String label, ServiceLoader<?> services) {
    List<String> names = new ArrayList<>();
    for (Object provider : services) {
      names.add(provider.getClass().getSimpleName());
    }
    Agent.say(label, names.toString());
  }
}
