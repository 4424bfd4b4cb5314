package monitors;

import cts.Agent;
import cts.Scenario;

final class RawReentry implements Scenario {
  @Override
  public void run() {
    String[] names = {"same", "same", "", "\u20ac\0", new String(new char[5000]), "%s%n"};
    RawMonitor[] monitors = new RawMonitor[300];
    for (int index = 0; index < monitors.length; index++) {
      monitors[index] = new RawMonitor(names[index % names.length]);
      for (int entry = 0; entry < index; entry++) {
        monitors[index].enter();
      }
    }
    int right = 0;
    for (int index = 0; index < monitors.length; index++) {
      right += monitors[index].exitFully() == index ? 1 : 0;
      monitors[index].destroy();
    }
    Agent.say(right, "monitors counted their entries");
  }
}
