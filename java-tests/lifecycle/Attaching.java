package lifecycle;

import cts.Agent;
import cts.Scenario;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;

/** Loads an agent into its own VM through the attach API, which a runtime need not have. */
final class Attaching implements Scenario {
  private static Class<?> attachApi() throws IOException, ClassNotFoundException {
    // JDK 8 keeps it outside the runtime.
    URL tools = new File(System.getProperty("java.home"), "../lib/tools.jar").toURI().toURL();
    ClassLoader loader = new URLClassLoader(new URL[] {tools});
    return Class.forName("com.sun.tools.attach.VirtualMachine", true, loader);
  }

  private static void attach() throws IOException, ReflectiveOperationException {
    Class<?> api = attachApi();
    Object vm = api.getMethod("attach", String.class).invoke(null, Agent.call("process"));
    api.getMethod("loadAgentPath", String.class, String.class)
        .invoke(vm, Agent.call("library"), Agent.call("options"));
    api.getMethod("detach").invoke(vm);
  }

  @Override
  public void run() throws IOException, ReflectiveOperationException {
    try {
      attach();
    } catch (ClassNotFoundException absent) {
      Agent.unsupported("the runtime has no attach API");
    } catch (InvocationTargetException refused) {
      // How a VM reports the agent's own error is its choice.
      if (!(Boolean) Agent.call("has started")) {
        Agent.unsupported("the JVM loads no agent while it runs: " + refused.getCause());
      }
    }
    Agent.say("the program goes on to", Later.answer());
  }
}
