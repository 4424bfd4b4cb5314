package memory;

import cts.Agent;
import cts.Scenario;
import java.lang.ref.WeakReference;

final class ObjectFree implements Scenario {
  private Object survivor;

  private static <T> T tag(T object, long tag) {
    Agent.call("tag", object, tag);
    return object;
  }

  private void allocate() {
    tag(new Object(), Long.MIN_VALUE);
    tag(new Object(), 0x1234_5678_9abc_def0L);
    tag(new int[0], 1);
    tag(new byte[4 << 20], 2);
    tag(new String("text"), 3);
    tag(new Object[] {tag(new Object(), 4)}, 4);
    tag(tag(new Object(), 100), 5);
    tag(tag(new Object(), 101), 0);
    tag(new WeakReference<>(this), 6);
    survivor = tag(new Object(), 7);
  }

  @Override
  public void run() {
    allocate();
    Agent.call("await", "garbage", 9);
    survivor = null;
    Agent.call("await", "the survivor", 1);
  }
}
