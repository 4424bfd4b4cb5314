package suspension;

import cts.Agent;
import cts.Worker;
import java.util.Arrays;
import java.util.Collections;

final class SelfSuspension {
  /** Stands for the caller among the arguments. */
  static final Object SELF = new Object();

  private SelfSuspension() {}

  /** Has a new thread make the test's call with these arguments, resumes it and awaits its end. */
  static void callWith(Object... arguments) {
    Worker caller =
        new Worker("caller") {
          @Override
          public void run() {
            Collections.replaceAll(Arrays.asList(arguments), SELF, thread());
            Agent.call("suspend itself", arguments);
          }
        }.start();
    Agent.call("resume the caller", caller.thread());
    caller.join();
  }
}
