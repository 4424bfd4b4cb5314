package memory;

import cts.Agent;
import cts.Scenario;
import java.lang.reflect.Array;

final class ObjectSize implements Scenario {
  static class Wide {
    long a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;
  }

  static final class Wider extends Wide {
    double q, r, s, t, u, v, w, x;
  }

  private static long size(Object object) {
    return (Long) Agent.call("size", object);
  }

  private static void sayBytesAnElement(Class<?> type) {
    int length = 100_000;
    long added = size(Array.newInstance(type, length)) - size(Array.newInstance(type, 0));
    Agent.say(type.getName(), "takes", Math.round((double) added / length));
  }

  @Override
  public void run() {
    Class<?>[] types = {
      byte.class, char.class, short.class, int.class, float.class, long.class, double.class
    };
    for (Class<?> type : types) {
      sayBytesAnElement(type);
    }
    Agent.say("references take room:", size(new Object[1000]) > size(new Object[1]));
    Agent.say("booleans take room:", size(new boolean[1000]) > size(new boolean[1]));
    Agent.say("fields take room:", size(new Wide()) > size(new Object()));
    Agent.say("inherited ones too:", size(new Wider()) > size(new Wide()));
    Agent.say("a referent counts:", size(new Object[] {new long[100_000]}) > 100_000);
    Agent.say("a class and a string have a size:", size(int.class) > 0 && size("text") > 0);
  }
}
