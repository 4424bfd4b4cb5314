package heap;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Threads;
import java.lang.ref.WeakReference;

final class TagKinds implements Scenario {
  @Override
  public void run() {
    int[] numbers = {1};
    String text = new String("equal");
    Object[] objects = {
      new Object(), this, text, "equal", numbers, new byte[0], new double[70_000], new Node[1][1],
      Node.class, Node[].class, Scenario.class, int.class, void.class, Class.class,
      Thread.currentThread(), Threads.platform("unstarted", null), new Loader(), new Error(),
      new WeakReference<>(this), Thread.State.NEW, Integer.valueOf(5)
    };
    for (int index = 0; index < objects.length; index++) {
      Tags.set(objects[index], index + 1);
    }
    Tags.collect();
    for (int index = 0; index < objects.length; index++) {
      Agent.say("tag", Tags.get(objects[index]), "is on", Tags.count(index + 1));
    }
    Agent.say("copies", Tags.get(numbers.clone()), Tags.get(new String(text)));
    Agent.say("an instance of a tagged class", Tags.get(new Node()));
    Agent.call("through other handles", objects[0], objects);
  }
}
