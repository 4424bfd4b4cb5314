package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;

final class InitialBytes implements Scenario {
  /** Has instructions that a VM is likely to rewrite, and every kind of constant. */
  static final class Varied extends Exception implements Cloneable, Comparable<Varied> {
    static final long serialVersionUID = 1L << 40;
    static final String TEXT = "\u0000 \u00e9 \ud83d\ude00";
    static double total;

    private volatile int count;
    transient Object last;
    final byte[] bytes = new byte[3];

    synchronized int work(int key) {
      switch (key % 4) {
        case 0:
          count += bytes[key % 3] + 100_000;
          break;
        case 1:
          last = new long[1][key % 2];
          break;
        case 2:
          total += 1.5f * count + 0.1 * serialVersionUID;
          break;
        default:
          last = key > 1000 ? TEXT : Varied.class;
      }
      switch (key) {
        case -1_000_000:
        case 1_000_000:
          Supplier<Object> unreached = () -> last;
          return unreached.hashCode();
        default:
          key += 1000;
      }
      try {
        return ((Comparable<?>) this).hashCode() / (key & 1023) + ((CharSequence) TEXT).length();
      } catch (ArithmeticException byZero) {
        return last instanceof String ? 1 : 0;
      } finally {
        count--;
      }
    }

    @Override
    public native int compareTo(Varied other);
  }

  private static void compare(String title, Class<?> type, byte[] original) {
    Map<String, byte[]> expected = Parts.of(original);
    Map<String, byte[]> found = Parts.of((byte[]) Agent.call("retransform", type));
    Agent.say(title, "has the same parts", expected.keySet().equals(found.keySet()));
    for (String part : expected.keySet()) {
      if (!Arrays.equals(expected.get(part), found.get(part))) {
        Agent.say("but differs in", part);
      }
    }
  }

  @Override
  public void run() {
    byte[] original = Loader.classFile(Varied.class.getName());
    compare("an unused class", Change.copyOf(Varied.class), original);
    Varied varied = new Varied();
    for (int key = 0; key < 20_000; key++) {
      varied.work(key);
    }
    compare("a hot class", Varied.class, original);
    compare("a retransformed class", Varied.class, original);
    Class<?> face = NewInvokes.FaceA.class;
    compare("an interface", face, Loader.classFile(face.getName()));
    compare("a class with many attributes", Code.define(Attributed.build(1)), Attributed.build(1));
  }
}
