package breakpoints;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.function.IntUnaryOperator;

final class Namesakes implements Scenario {
  public static class Base implements IntUnaryOperator {
    @Override
    public int applyAsInt(int value) {
      return value;
    }

    long applyAsInt(long value) {
      return value;
    }
  }

  static final class Inheriting extends Base {}

  static final class Overriding extends Base {
    @Override
    public int applyAsInt(int value) {
      return -value;
    }
  }

  private static IntUnaryOperator copy() throws ReflectiveOperationException {
    Class<?> type = new Loader().define("breakpoints.Namesakes$Base");
    return (IntUnaryOperator) type.getConstructor().newInstance();
  }

  private static void call(String receiver, IntUnaryOperator operator) {
    Agent.say(receiver);
    operator.applyAsInt(1);
  }

  @Override
  public void run() throws ReflectiveOperationException {
    Base base = new Base();
    IntUnaryOperator earlierCopy = copy();
    Agent.call("set", Base.class);
    call("the class itself", base);
    call("a class that inherits the method", new Inheriting());
    call("a class that overrides it", new Overriding());
    call("an earlier copy", earlierCopy);
    call("a later copy", copy());
    Agent.say("an overload");
    base.applyAsInt(1L);
    Agent.call("set", earlierCopy.getClass());
    call("a copy with a breakpoint of its own", earlierCopy);
  }
}
