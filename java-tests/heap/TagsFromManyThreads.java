package heap;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class TagsFromManyThreads implements Scenario {
  private static final int THREADS = 4;

  private final Object[] objects = new Object[20_000];
  private final Gate go = new Gate();

  private Worker startTagging(int first) {
    return new Worker("tagger") {
      @Override
      public void run() {
        go.await();
        for (int index = first; index < objects.length; index += THREADS) {
          objects[index] = new Object();
          Tags.set(objects[index], Tags.spread(index));
        }
      }
    }.start();
  }

  @Override
  public void run() {
    Worker[] taggers = new Worker[THREADS];
    for (int index = 0; index < THREADS; index++) {
      taggers[index] = startTagging(index);
    }
    go.open();
    Tags.collect();
    for (Worker tagger : taggers) {
      tagger.join();
    }
    int right = 0;
    for (int index = 0; index < objects.length; index++) {
      right += Tags.get(objects[index]) == Tags.spread(index) ? 1 : 0;
    }
    Agent.say(right, "are right");
  }
}
