package steps;

import cts.Scenario;

final class Calls implements Scenario {
  static native void callBack();

  @Override
  public void run() throws ReflectiveOperationException {
    new Invoker().invocations();
    Invoker.returns();
    Invoker.recurse(2);
    Invoker.throughNativeCode();
    Invoker.class.getDeclaredMethod("j").invoke(null);
    Invoker.acrossYield();
  }
}
