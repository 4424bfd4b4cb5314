package lifecycle;

import cts.Agent;
import cts.Gate;
import cts.Loader;
import cts.Scenario;
import cts.Threads;

final class SilentAfterDeath implements Scenario {
  private final byte[] classFile = Loader.classFile("lifecycle.Later");
  private final Gate watched = new Gate();

  static native void awaitUnloading();

  static native void hasLoaded();

  private void load() {
    new Loader().define("lifecycle.Later", classFile).getDeclaredFields();
  }

  @Override
  public void run() {
    Runnable loadTwice =
        new Runnable() {
          @Override
          public void run() {
            Agent.call("watch");
            load();
            Agent.call("watched");
            watched.open();
            awaitUnloading();
            load();
            hasLoaded();
          }
        };
    Thread daemon = Threads.platform("daemon", loadTwice);
    daemon.setDaemon(true);
    daemon.start();
    watched.await();
  }
}
