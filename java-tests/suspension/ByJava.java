package suspension;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Scenario;
import cts.ThreadControl;

final class ByJava implements Scenario {
  // By reflection, because newer class libraries lack the method.
  private static void suspendByJava(Thread thread) throws ReflectiveOperationException {
    Thread.class.getMethod("suspend").invoke(thread);
  }

  @Override
  public void run() throws InterruptedException, ReflectiveOperationException {
    Busy busy = new Busy(Activity.PARKED).start();
    Thread thread = busy.thread();
    suspendByJava(thread);
    Agent.say(busy.state(), ThreadControl.suspend(thread));
    Agent.say(ThreadControl.resume(thread), busy.state());
    suspendByJava(thread);
    Agent.say("by list", ThreadControl.resumeList(thread), busy.finish());
  }
}
