package classes;

import cts.Agent;
import cts.Scenario;

final class NotPrepared implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Agent.call("ask", Classes.load("Staged"));
    Agent.call("ask", Classes.load("Kind$WithDefault"));
    Classes.tryToInitialize("Unverifiable");
    Agent.call("ask", Classes.load("Unverifiable"));
    Agent.call("ask", Classes.initialize("Staged"));
    Classes.tryToInitialize("Failing");
    Agent.call("ask", Classes.load("Failing"));
  }
}
