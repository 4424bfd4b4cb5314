package unwinding;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class PopErrors implements Scenario {
  static final class OneFrame extends Thread {
    OneFrame() {
      super(Threads.ownName("one frame"));
    }

    @Override
    public void run() {
      Agent.call("unwind");
      Agent.say("the only frame goes on");
    }
  }

  static native void throughNative();

  static void called() {
    Agent.call("unwind");
    Agent.say("the frame above a native one goes on");
  }

  static void ordinary() {
    Agent.call("pop the agent");
    Agent.say("the native frame has returned");
    Agent.call("pop while running");
    Agent.say("the running thread goes on");
  }

  @Override
  public void run() throws InterruptedException {
    ordinary();
    throughNative();
    Agent.call("pop nothing");
    Thread thread = new OneFrame();
    thread.start();
    thread.join();
  }
}
