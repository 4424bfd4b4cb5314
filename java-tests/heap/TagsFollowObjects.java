package heap;

import cts.Agent;
import cts.Scenario;

final class TagsFollowObjects implements Scenario {
  private final Object[] objects = new Object[20_000];
  private final long[] tags = new long[objects.length];

  private void tagEvery(int step, long tag) {
    for (int index = 0; index < objects.length; index += step) {
      tags[index] = tag;
      Tags.set(objects[index], tag);
    }
  }

  private void check(String moment) {
    int right = 0;
    for (int index = 0; index < objects.length; index++) {
      right += Tags.get(objects[index]) == tags[index] ? 1 : 0;
    }
    Agent.say(moment, right, "are right and", Tags.count(-1), "have the tag -1");
  }

  @Override
  public void run() throws InterruptedException {
    for (int index = 0; index < objects.length; index++) {
      // The garbage in between makes a collector move the objects.
      Tags.set(new byte[index % 64], -2);
      objects[index] = new Object();
      tags[index] = Tags.spread(index);
      Tags.set(objects[index], tags[index]);
    }
    check("at first");
    Tags.collect();
    check("after a collection");
    tagEvery(2, -1);
    tagEvery(4, 0);
    check("after changes");
    System.identityHashCode(objects[3]);
    synchronized (objects[1]) {
      objects[1].wait(1);
      synchronized (objects[2]) {
        Tags.collect();
        check("while locked");
      }
    }
  }
}
