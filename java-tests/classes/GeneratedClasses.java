package classes;

import cts.Agent;
import cts.Scenario;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

final class GeneratedClasses implements Scenario {
  @Override
  public void run() {
    InvocationHandler lambda = (proxy, method, arguments) -> null;
    Agent.call("events", "lambda", lambda.getClass());
    Class<?>[] interfaces = {Kind.Interface.class};
    Object proxy = Proxy.newProxyInstance(Kind.class.getClassLoader(), interfaces, lambda);
    Agent.call("history", "proxy", proxy.getClass());
  }
}
