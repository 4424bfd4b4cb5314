package lifecycle;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Threads;

/** Programs that end the VM. The last thing that each does is to say its last words. */
final class Endings {
  private Endings() {}

  static void exit(int status) {
    Agent.call("last words");
    System.exit(status);
  }

  static void halt(int status) {
    Agent.call("last words");
    Runtime.getRuntime().halt(status);
  }

  static void awaitTheEnd() {
    new Gate().await();
  }

  static void addHook(Runnable hook) {
    Runtime.getRuntime().addShutdownHook(Threads.platform("hook", hook));
  }

  static final class Return implements Scenario, Runnable {
    @Override
    public void run() {
      Agent.call("last words");
    }
  }

  static final class Exit implements Scenario {
    @Override
    public void run() {
      exit(3);
    }
  }

  static final class Halt implements Scenario {
    @Override
    public void run() {
      halt(4);
    }
  }

  static final class Exiting implements Runnable {
    private final int status;

    Exiting(int status) {
      this.status = status;
    }

    @Override
    public void run() {
      exit(status);
    }
  }

  static final class ExitOfDaemon implements Scenario {
    @Override
    public void run() {
      Thread daemon = Threads.platform("daemon", new Exiting(5));
      daemon.setDaemon(true);
      daemon.start();
      awaitTheEnd();
    }
  }

  static final class ExitOfVirtual implements Scenario {
    @Override
    public void run() {
      Threads.virtual("light", new Exiting(6)).start();
      awaitTheEnd();
    }
  }

  static final class LastThread implements Scenario {
    @Override
    public void run() {
      Thread main = Thread.currentThread();
      Runnable outlive =
          new Runnable() {
            @Override
            public void run() {
              Threads.awaitState(main, Thread.State.TERMINATED);
              Agent.call("last words");
            }
          };
      Threads.platform("last", outlive).start();
    }
  }

  static final class HookAfterReturn implements Scenario {
    @Override
    public void run() {
      addHook(new Return());
    }
  }

  static final class HookAfterExit implements Scenario {
    @Override
    public void run() {
      addHook(new Return());
      System.exit(7);
    }
  }

  static final class HaltInHook implements Scenario {
    @Override
    public void run() {
      addHook(
          new Runnable() {
            @Override
            public void run() {
              halt(8);
            }
          });
    }
  }

  static final class Signal implements Scenario {
    @Override
    public void run() {
      addHook(new Return());
      Agent.call("terminate");
      awaitTheEnd();
    }
  }
}
