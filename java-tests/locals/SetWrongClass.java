package locals;

import cts.Agent;
import cts.Scenario;

final class SetWrongClass implements Scenario {
  static void hold(String text, Runnable task, int[] ints, String[] texts, Object[] objects) {
    Agent.call("write", 0, "text", new Object(), "task", "text", "ints", new long[0]);
    Agent.call("write", 0, "texts", new Object[0], "objects", new int[0]);
    Agent.say("Java sees", text, task, ints, texts, objects);
  }

  @Override
  public void run() {
    hold("old", null, null, null, null);
  }
}
