package frames;

import cts.Agent;
import cts.Scenario;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

final class IndirectCalls implements Scenario {
  private static final class Initialized {
    static {
      look();
    }

    static void touch() {}
  }

  private interface WithDefault {
    default void inherited() {
      look();
    }
  }

  private static final class Inheriting implements WithDefault {}

  static void look() {
    Agent.call("look");
  }

  static void initialize() {
    Initialized.touch();
  }

  static void callDefault(WithDefault receiver) {
    receiver.inherited();
  }

  static void callHandle(MethodHandle handle) throws Throwable {
    handle.invokeExact();
  }

  static void callLambda(Runnable lambda) {
    lambda.run();
  }

  @Override
  public void run() throws Throwable {
    initialize();
    callDefault(new Inheriting());
    IndirectCalls.class.getDeclaredMethod("look").invoke(null);
    MethodType type = MethodType.methodType(void.class);
    callHandle(MethodHandles.lookup().findStatic(IndirectCalls.class, "look", type));
    callLambda(IndirectCalls::look);
  }
}
