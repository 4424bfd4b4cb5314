package unwinding;

import cts.Agent;
import cts.Scenario;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.IntConsumer;

final class PopIndirectCall implements Scenario {
  static void direct(int i) {
    Agent.say("static", i);
    if (i++ == 1) {
      Agent.call("unwind");
    }
  }

  void dispatched(int i) {
    Agent.say("virtual", i);
    if (i++ == 1) {
      Agent.call("unwind");
    }
  }

  @Override
  public void run() throws Throwable {
    IntConsumer lambda = PopIndirectCall::direct;
    lambda.accept(1);
    MethodType type = MethodType.methodType(void.class, int.class);
    MethodHandle handle = MethodHandles.lookup().findStatic(getClass(), "direct", type);
    handle.invokeExact(1);
    handle = MethodHandles.lookup().findVirtual(getClass(), "dispatched", type);
    handle.invokeExact(this, 1);
  }
}
