package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class EventsByLoader implements Scenario {
  private static final String PLAIN = "classes.Kind$Plain";

  private static final class OnDemand extends Loader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      return name.equals(PLAIN) ? define(name) : super.loadClass(name, resolve);
    }
  }

  private static void report(String origin, Object type) {
    Agent.call("history", origin, Loader.initialize((Class<?>) type));
  }

  @Override
  public void run() throws ClassNotFoundException {
    report("class path", Classes.load("Kind$Plain"));
    report("class library", Class.forName("java.util.zip.Adler32", false, null));
    report("library interface", Class.forName("java.util.Observer", false, null));
    report("custom loader", new Loader().define(PLAIN));
    report("another custom loader", new Loader().define(PLAIN));
    report("on demand", Class.forName(PLAIN, false, new OnDemand()));
    report("outside ASCII", Classes.definePlainAs("\u00c3\u00a9\u00e2\u0082\u00ac", new Loader()));
    report("JNI", Agent.call("define", new Loader(), Loader.classFile(PLAIN)));
    report("JNI, bootstrap loader", Agent.call("define", null, Loader.classFile(PLAIN)));
  }
}
