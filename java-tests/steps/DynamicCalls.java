package steps;

import cts.Scenario;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

final class DynamicCalls implements Scenario {
  static CallSite bootstrap(MethodHandles.Lookup caller, String name, MethodType type)
      throws ReflectiveOperationException {
    return new ConstantCallSite(caller.findStatic(Invoker.class, name, type));
  }

  @Override
  public void run() {
    Dynamic.callSite();
    Dynamic.handle();
  }
}
