package heap;

import cts.Agent;
import cts.Scenario;
import java.util.Arrays;

final class TagsAreWeak implements Scenario {
  private Object[] objects = new Object[1000];

  private void fill(long tag) {
    for (int index = 0; index < objects.length; index++) {
      objects[index] = new Object();
      Tags.set(objects[index], tag);
    }
  }

  @Override
  public void run() {
    fill(1);
    Arrays.fill(objects, 3, objects.length, null);
    Tags.collect();
    Agent.say(Tags.count(1), "are left");
    int tagged = 0;
    for (int index = 0; index < 5000; index++) {
      tagged += Tags.get(new Object()) != 0 ? 1 : 0;
    }
    Agent.say(tagged, "new objects have a tag");
  }
}
