package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.invoke.MethodHandles;
import java.lang.ref.WeakReference;

final class SpecialObjects implements Scenario {
  record Pair(long number, Object content) {}

  enum Season {
    SPRING;

    final long number = 2;
    Object content;
  }

  static final class Failure extends Exception {
    private static final long serialVersionUID = 3;
    transient Object content;
  }

  static final class Link extends WeakReference<Object> {
    final Object content;

    Link(Object content) {
      super(null);
      this.content = content;
    }
  }

  static final class Secret {
    final long number = 4;
    final Object content = Season.SPRING.content;
  }

  @Override
  public void run() throws ReflectiveOperationException {
    Object value = label("value", new Object());
    Season.SPRING.content = value;
    Failure failure = new Failure();
    failure.content = value;
    Class<?> hidden =
        MethodHandles.lookup()
            .defineHiddenClass(Loader.classFile("heap.SpecialObjects$Secret"), true)
            .lookupClass();
    label("Pair", Pair.class);
    label("Season", Season.class);
    label("Secret", hidden);
    Object[] objects = {
      label("record", new Pair(1, value)),
      label("enum", Season.SPRING),
      label("throwable", failure),
      label("reference", new Link(value)),
      label("hidden", hidden.getDeclaredConstructor().newInstance())
    };
    Agent.call("walk", (Object) label("start", objects));
  }
}
