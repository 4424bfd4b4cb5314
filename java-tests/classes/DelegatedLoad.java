package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class DelegatedLoad implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Class<?> plain = Classes.initialize("Kind$Plain");
    Class.forName(plain.getName(), true, new Loader());
    Agent.call("history", "Plain", plain);
  }
}
