package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Worker;

final class LinkedElsewhere implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Class<?> plain = Classes.load("Kind$Plain");
    new Worker("linker") {
      @Override
      public void run() {
        Loader.initialize(plain);
      }
    }.start().join();
    Agent.call("history", "Plain", plain);
  }
}
