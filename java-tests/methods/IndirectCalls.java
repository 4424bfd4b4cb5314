package methods;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

final class IndirectCalls implements Scenario, InvocationHandler {
  private final Method reflected = IndirectCalls.class.getDeclaredMethod("target", int.class);
  private final MethodHandle handle = MethodHandles.lookup().unreflect(reflected);
  private final Runnable proxy =
      (Runnable) Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, this);
  private final Runnable reference = IndirectCalls::referenced;
  private final Runnable lambda = () -> {};
  private final Method ofOtherLoader =
      new Loader().define("methods.Narrowing").getDeclaredMethod("toShort", int.class);

  IndirectCalls() throws ReflectiveOperationException {
    ofOtherLoader.setAccessible(true);
  }

  static int target(int value) {
    return value;
  }

  static void referenced() {}

  @Override
  public Object invoke(Object self, Method method, Object[] arguments) {
    return null;
  }

  @Override
  public void run() throws Throwable {
    reflected.invoke(null, 1);
    target((int) handle.invokeExact(2) + 1);
    handle.invoke((byte) 4);
    Agent.call("call");
    proxy.run();
    reference.run();
    lambda.run();
    ofOtherLoader.invoke(null, 6);
  }
}
