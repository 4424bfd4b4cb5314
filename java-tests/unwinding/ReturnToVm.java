package unwinding;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class ReturnToVm implements Scenario {
  static final class Initialized {
    static int stage = 1;

    static {
      Agent.call("unwind");
      stage = 2;
    }
  }

  static final class Ending extends Thread {
    Ending() {
      super(Threads.ownName("ending"));
    }

    @Override
    public void run() {
      Agent.call("unwind");
      Agent.say("the thread goes on");
    }
  }

  static native long throughNative();

  static long called() {
    Agent.call("unwind", 0x1234_5678_9abc_def0L);
    return 1;
  }

  @Override
  public void run() throws InterruptedException {
    Agent.say("the native method got", throughNative());
    Agent.say("the class is at stage", Initialized.stage);
    Thread ending = new Ending();
    ending.start();
    ending.join();
  }
}
