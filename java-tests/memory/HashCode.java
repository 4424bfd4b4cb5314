package memory;

import cts.Agent;
import cts.Scenario;
import cts.Worker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

final class HashCode implements Scenario {
  static final class Fickle {
    private int calls;

    @Override
    public int hashCode() {
      return ++calls;
    }

    @Override
    public boolean equals(Object other) {
      return this == other;
    }
  }

  private final int[] numbers = new int[3];
  private final List<Object> list = new ArrayList<>();
  private final Object[] objects = {
    new Object(), new Fickle(), numbers, list, "text", Fickle.class, Thread.currentThread()
  };
  private final Object[] first = new Object[objects.length];

  private void check(String moment, String handOver) {
    int unchanged = 0;
    for (int index = 0; index < objects.length; index++) {
      unchanged += first[index].equals(Agent.call(handOver, objects[index])) ? 1 : 0;
    }
    Agent.say(moment, unchanged, "are unchanged");
  }

  @Override
  public void run() throws InterruptedException {
    synchronized (numbers) {
      for (int index = 0; index < objects.length; index++) {
        first[index] = Agent.call("hash", objects[index]);
      }
    }
    int likeTheFirst = Collections.frequency(Arrays.asList(first), first[0]);
    Agent.say("all are equal:", likeTheFirst == first.length);
    numbers[0] = 1;
    list.add(this);
    check("after changes", "hash");
    synchronized (objects[0]) {
      check("while locked", "hash");
      objects[0].wait(1);
      new Worker("other") {
        @Override
        public void run() {
          check("in another environment", "hash elsewhere");
        }
      }.start().join();
    }
    for (Object object : objects) {
      System.identityHashCode(object);
    }
    Heap.collect();
    check("after a collection", "hash");
  }
}
