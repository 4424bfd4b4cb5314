package frames;

import cts.Agent;
import cts.Scenario;
import cts.Threads;

final class PopLastFrames implements Scenario {
  static final class Failing {
    static {
      Agent.call("notify");
      fail();
    }

    static void fail() {
      throw new IllegalStateException();
    }
  }

  static final class Ending extends Thread {
    Ending() {
      super(Threads.ownName("ending"));
      setDaemon(true);
    }

    @Override
    public void run() {
      Agent.call("notify");
    }
  }

  @Override
  public void run() throws InterruptedException {
    try {
      Failing.fail();
    } catch (ExceptionInInitializerError error) {
      Agent.say("caught", error);
    }
    Thread ending = new Ending();
    ending.start();
    ending.join();
  }
}
