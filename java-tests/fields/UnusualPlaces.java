package fields;

import cts.Loader;
import cts.Scenario;
import cts.Threads;

final class UnusualPlaces implements Scenario {
  public static final class Shared {
    public static long total;
  }

  public static final class Adder implements Runnable {
    @Override
    public void run() {
      Shared.total += 1;
    }
  }

  private static void descend(int depth) {
    if (depth > 0) {
      descend(depth - 1);
    } else {
      new Adder().run();
    }
  }

  @Override
  public void run() throws ReflectiveOperationException, InterruptedException {
    Runnable lambda = () -> Shared.total += 1;
    lambda.run();
    descend(2000);
    Runnable foreign =
        (Runnable) new Loader().define(Adder.class.getName()).getConstructor().newInstance();
    foreign.run();
    Thread daemon = Threads.platform("daemon", lambda);
    daemon.setDaemon(true);
    daemon.start();
    daemon.join();
  }
}
