package capabilities;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.ArrayList;

final class ChangingLibrary implements Scenario {
  @Override
  public void run() {
    Agent.call("change", ArrayList.class, Loader.classFile("java.util.ArrayList"));
  }
}
