package steps;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class LinkingCode extends Loader implements Scenario {
  public static final class Client implements Runnable {
    @Override
    public void run() {
      Members.idle();
    }
  }

  static void askedForMembers() {}

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.equals("steps.Members")) {
      askedForMembers();
      return define(name);
    }
    return super.loadClass(name, resolve);
  }

  @Override
  public void run() throws ReflectiveOperationException {
    ((Runnable) define("steps.LinkingCode$Client").getConstructor().newInstance()).run();
    Dynamic.callSite();
    Agent.say("linked");
  }
}
