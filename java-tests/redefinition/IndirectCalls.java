package redefinition;

import cts.Agent;
import cts.Scenario;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.function.Supplier;

final class IndirectCalls implements Scenario {
  static class A {
    String answer() {
      return "A";
    }

    static Supplier<String> lambda() {
      return () -> "A";
    }
  }

  static class B {
    String answer() {
      return "B";
    }

    static Supplier<String> lambda() {
      return () -> "B";
    }
  }

  @Override
  public void run() throws Throwable {
    A receiver = new A();
    Agent.call("look up", A.class);
    Method reflected = A.class.getDeclaredMethod("answer");
    MethodHandle virtual = MethodHandles.lookup().unreflect(reflected);
    Supplier<String> reference = receiver::answer;
    Supplier<String> lambda = A.lambda();
    for (char letter : new char[] {'A', 'B', 'A'}) {
      Change.to(A.class, letter);
      Agent.say(
          "ID", Agent.call("call by ID", receiver),
          "reflection", reflected.invoke(receiver),
          "handle", (String) virtual.invokeExact(receiver),
          "reference", reference.get(),
          "old lambda", lambda.get(),
          "new lambda", A.lambda().get());
    }
  }
}
