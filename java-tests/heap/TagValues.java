package heap;

import cts.Agent;
import cts.Scenario;

final class TagValues implements Scenario {
  @Override
  public void run() {
    Object object = new Object();
    Object neighbour = new Object();
    Agent.say("at first", Tags.get(object));
    long[] tags = {0, 1, -1, 1L << 31, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE, 0, 0, 7, 7};
    for (long tag : tags) {
      Tags.set(object, tag);
      Agent.say("set", tag, "got", Tags.get(object), "and on its neighbour", Tags.get(neighbour));
    }
  }
}
